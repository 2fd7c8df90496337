BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
CREATE TABLE journal_schema (
	version INTEGER NOT NULL
);
INSERT INTO "journal_schema" VALUES(1);
CREATE TABLE locks (
	"key" TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE steps (
	change_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	target TEXT NOT NULL, 
	action TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (change_id, position)
);
CREATE TABLE watch_channels (
	name TEXT NOT NULL, 
	next_try DOUBLE NOT NULL, 
	failures INTEGER NOT NULL, 
	error TEXT, 
	last_sent DOUBLE, 
	PRIMARY KEY (name)
);
INSERT INTO "watch_channels" VALUES('ops',1781524870.0,2,'the service answered HTTP 503',NULL);
CREATE TABLE watch_counter (
	newest BIGINT NOT NULL
);
INSERT INTO "watch_counter" VALUES(4);
CREATE TABLE watch_events (
	number BIGINT NOT NULL, 
	watch_id TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	"view" TEXT NOT NULL, 
	channel TEXT, 
	PRIMARY KEY (number)
);
INSERT INTO "watch_events" VALUES(1,'0f4d3467af742304500069cb2d56c283',1781524830.0,'entered','{"id": "urn:ngsi-ld:Bin:1", "values": {"level": 0.99, "zone": "north"}}','fcd4d642766cc5e020a5a3ab','ops');
INSERT INTO "watch_events" VALUES(2,'b076cd40e500915256476ed75077bdb4',1781524830.0,'entered','{"id": "north", "values": {"id": "urn:ngsi-ld:Bin:1", "level": 0.99}}','fcd4d642766cc5e020a5a3ab',NULL);
INSERT INTO "watch_events" VALUES(3,'0f4d3467af742304500069cb2d56c283',1781524860.0,'entered','{"id": "urn:ngsi-ld:Bin:2", "values": {"level": 0.92, "zone": "west"}}','fcd4d642766cc5e020a5a3ab','ops');
INSERT INTO "watch_events" VALUES(4,'b076cd40e500915256476ed75077bdb4',1781524860.0,'entered','{"id": "west", "values": {"id": "urn:ngsi-ld:Bin:2", "level": 0.92}}','fcd4d642766cc5e020a5a3ab',NULL);
CREATE TABLE watches (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	caller TEXT NOT NULL, 
	arguments TEXT NOT NULL, 
	connections TEXT NOT NULL, 
	source TEXT NOT NULL, 
	"view" TEXT NOT NULL, 
	matches TEXT NOT NULL, 
	every DOUBLE NOT NULL, 
	hold DOUBLE NOT NULL, 
	last_run DOUBLE NOT NULL, 
	due DOUBLE NOT NULL, 
	lease_until DOUBLE NOT NULL, 
	revision INTEGER NOT NULL, 
	matching INTEGER NOT NULL, 
	holding INTEGER NOT NULL, 
	holder TEXT, 
	error TEXT, 
	dropped_number BIGINT, 
	dropped_time DOUBLE, schemas TEXT DEFAULT '{}' NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT one_watch_of_a_name UNIQUE (owner, name)
);
INSERT INTO "watches" VALUES('0f4d3467af742304500069cb2d56c283','local','full','{"name": "local", "scopes": null, "username": null}','{"type": "Bin", "q": "level>0.9", "notify": "ops", "every": "30s"}','["default"]','e3222ca7371766ab7944da9b','fcd4d642766cc5e020a5a3ab','{"urn:ngsi-ld:Bin:2": null, "urn:ngsi-ld:Bin:3": null, "urn:ngsi-ld:Bin:1": null}',30.0,0.0,1781524860.0,1781524890.0,1781524860.0,2,3,0,NULL,NULL,NULL,NULL,'{}');
INSERT INTO "watches" VALUES('6676edd8984949b6254ba51036031c53','local','lasting','{"name": "local", "scopes": null, "username": null}','{"type": "Bin", "q": "level>0.9", "hold": "5m", "every": "30s"}','["default"]','e3222ca7371766ab7944da9b','fcd4d642766cc5e020a5a3ab','{"urn:ngsi-ld:Bin:2": 1781524860.0, "urn:ngsi-ld:Bin:3": 1781524800.0, "urn:ngsi-ld:Bin:1": 1781524830.0}',30.0,300.0,1781524860.0,1781524890.0,1781524860.0,2,3,3,NULL,NULL,NULL,NULL,'{}');
INSERT INTO "watches" VALUES('b076cd40e500915256476ed75077bdb4','local','zones','{"name": "local", "scopes": null, "username": null}','{"sql": "SELECT zone, id, level FROM Bin WHERE level > 0.9", "every": "30s"}','["default"]','e3222ca7371766ab7944da9b','fcd4d642766cc5e020a5a3ab','{"south": null, "west": null, "north": null}',30.0,0.0,1781524860.0,1781524890.0,1781524860.0,2,3,0,NULL,NULL,NULL,NULL,'{"default": {"Bin": {"id": "VARCHAR", "level": "DOUBLE", "zone": "VARCHAR", "type": "VARCHAR", "createdAt": "TIMESTAMPTZ", "modifiedAt": "TIMESTAMPTZ"}}}');
CREATE INDEX ix_changes_expires_at ON changes (expires_at);
CREATE INDEX ix_changes_created_at ON changes (created_at);
CREATE INDEX ix_locks_holder ON locks (holder);
CREATE INDEX ix_watch_events_watch_id ON watch_events (watch_id);
CREATE INDEX ix_watch_events_channel ON watch_events (channel);
COMMIT;
