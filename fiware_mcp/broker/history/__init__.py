"""Past readings, wherever they are kept. Every feature reads them through a plan (plan.py) from a store (stores/)."""
