"""The NGSI-LD query language (clause 4.9): its tree, parser and evaluator."""
