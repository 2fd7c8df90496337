-- A journal as schema version 1 wrote it. Every later release must open it, so never regenerate it.
BEGIN TRANSACTION;
CREATE TABLE changes (
	number INTEGER NOT NULL,
	id TEXT NOT NULL,
	created_at TEXT NOT NULL,
	expires_at TEXT,
	state TEXT NOT NULL,
	caller TEXT NOT NULL,
	connection TEXT NOT NULL,
	broker_url TEXT NOT NULL,
	tenant TEXT NOT NULL,
	tool TEXT NOT NULL,
	subject TEXT NOT NULL,
	digest TEXT NOT NULL,
	username TEXT,
	route TEXT,
	fingerprint TEXT,
	undoes TEXT,
	undone_by TEXT,
	PRIMARY KEY (number),
	UNIQUE (id)
);
INSERT INTO "changes" VALUES(1,'a133ea645ffadb7fb6e1cfe73fcc3254','2026-06-15T12:00:00Z',NULL,'finished','local','default','http://localhost:1026','','upsert_entities','entities','198baa6b6b1e662139474ce531937a986ec4087184489b3d764ad395448823b6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "changes" VALUES(2,'820b12de5341d1da400a538918fe2be8','2026-06-15T12:00:00Z',NULL,'finished','local','default','http://localhost:1026','','delete_entities','entities','51b376c637cbbf6b1c050201a17011955c7ccc8dacb8cd004a530978bae44015',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "changes" VALUES(3,'d053b02247753fb721db36f60eb7cc2d','2026-06-15T12:00:00Z',NULL,'finished','local','default','http://localhost:1026','','update_entity','entities','e55fcf87a7e3bb52ecb34c6d84906a6427cecf8d7e07e27c14b39bd06116ee01',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE journal_schema (
	version INTEGER NOT NULL
);
INSERT INTO "journal_schema" VALUES(1);
CREATE TABLE steps (
	change_id TEXT NOT NULL,
	position INTEGER NOT NULL,
	target TEXT NOT NULL,
	action TEXT NOT NULL,
	outcome TEXT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (change_id, position)
);
INSERT INTO "steps" VALUES('a133ea645ffadb7fb6e1cfe73fcc3254',0,'urn:ngsi-ld:Room:1','update','applied','{"before":{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":21,"unitCode":"CEL"}},"after":{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":30}},"notes":{"types":{"context":null,"named":["Room"],"iris":["Room"]},"settled":true},"label":"entities[0]","error":null}');
INSERT INTO "steps" VALUES('a133ea645ffadb7fb6e1cfe73fcc3254',1,'urn:ngsi-ld:Room:3','create','applied','{"before":null,"after":{"id":"urn:ngsi-ld:Room:3","type":"Room","temperature":{"type":"Property","value":21,"unitCode":"CEL"},"floor":{"type":"Property","value":3}},"notes":{"types":{"context":null,"named":["Room"],"iris":["Room"]},"settled":true},"label":"entities[1]","error":null}');
INSERT INTO "steps" VALUES('820b12de5341d1da400a538918fe2be8',0,'urn:ngsi-ld:Room:2','delete','applied','{"before":{"id":"urn:ngsi-ld:Room:2","type":"Room","temperature":{"type":"Property","value":21,"unitCode":"CEL"},"floor":{"type":"Property","value":2}},"after":null,"notes":{"types":{"context":null,"named":["Room"],"iris":["Room"]},"settled":true},"label":null,"error":null}');
INSERT INTO "steps" VALUES('d053b02247753fb721db36f60eb7cc2d',0,'urn:ngsi-ld:Room:4','update','unknown','{"before":{"id":"urn:ngsi-ld:Room:4","type":"Room","temperature":{"type":"Property","value":21,"unitCode":"CEL"},"floor":{"type":"Property","value":4}},"after":{"id":"urn:ngsi-ld:Room:4","type":"Room","temperature":{"type":"Property","value":5},"floor":{"type":"Property","value":4}},"notes":{"iris":{"temperature":"temperature"},"types":{"context":null,"named":["Room"],"iris":["Room"]}},"label":null,"error":{"kind":"broker_error","cause":"unavailable","message":"The broker answered 504."}}');
CREATE INDEX ix_changes_created_at ON changes (created_at);
CREATE INDEX ix_changes_expires_at ON changes (expires_at);
COMMIT;
