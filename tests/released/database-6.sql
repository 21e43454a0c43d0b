-- A database with a copy, two devices and a link. cookies-and-codes.json opens them. Every later release must open it, so never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE attempts (
	player TEXT NOT NULL, 
	chart TEXT NOT NULL, 
	started BIGINT NOT NULL, 
	finished BIGINT, 
	milliseconds BIGINT, 
	wall JSON, 
	cause TEXT, 
	PRIMARY KEY (player, chart), 
	FOREIGN KEY(player) REFERENCES players (id), 
	FOREIGN KEY(chart) REFERENCES charts (id)
);
CREATE TABLE charts (
	id TEXT NOT NULL, 
	puzzle JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "charts" VALUES('4x4-01','{"format": "castlewall", "version": 1, "width": 4, "height": 4, "clues": [{"cell": [0, 1], "colour": "black", "arrow": {"direction": "right", "number": 1}}, {"cell": [2, 1], "colour": "white", "arrow": {"direction": "right", "number": 0}}], "title": "", "author": ""}');
CREATE TABLE contest_boards (
	contest TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	puzzle JSON NOT NULL, 
	verdict TEXT NOT NULL, 
	PRIMARY KEY (contest, number), 
	FOREIGN KEY(contest) REFERENCES contests (code)
);
CREATE TABLE contestants (
	contest TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	plain_name TEXT NOT NULL, 
	renamed BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	helped BOOLEAN NOT NULL, 
	finishes JSON NOT NULL, 
	PRIMARY KEY (contest, id), 
	FOREIGN KEY(contest) REFERENCES contests (code)
);
CREATE TABLE contests (
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	title TEXT NOT NULL, 
	boards INTEGER NOT NULL, 
	fingerprints TEXT NOT NULL, 
	length BIGINT NOT NULL, 
	started BIGINT, 
	version INTEGER NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE copies (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "copies" VALUES('bb876335ab4c01356c162aa58f67f39e','20c6475f15721f1b',1798722151766,704);
CREATE TABLE copy_records (
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	won BOOLEAN NOT NULL, 
	size INTEGER NOT NULL, 
	text TEXT, 
	PRIMARY KEY (player, name), 
	FOREIGN KEY(player) REFERENCES copies (player)
);
INSERT INTO "copy_records" VALUES('bb876335ab4c01356c162aa58f67f39e','solves/level-1',1798722151766,1,288,'{"version":1,"data":{"names":["hint"],"rows":["as6ot0qifj37 mybifkk5 1k  6 6 - - - - ","5v0tkogz4uu6 mybiftvg 1p 01 6 6 - - - - ","as6ot0qifj37 mybifoft 11  6 6 - - - - r"]}}');
INSERT INTO "copy_records" VALUES('bb876335ab4c01356c162aa58f67f39e','drafts/pewmqz',1798722151766,0,305,'{"version":1,"data":{"puzzle":"1/3/3/140c10.d/","walls":[],"locked":[],"added":[],"past":[{"puzzle":"1/3/3/d10.d/","walls":[],"locked":[],"added":[]}],"symmetry":"off","edited":1798718375100}}');
INSERT INTO "copy_records" VALUES('bb876335ab4c01356c162aa58f67f39e','drafts/gone',1798722151766,0,111,NULL);
CREATE TABLE devices (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	system TEXT NOT NULL, 
	added BIGINT NOT NULL, 
	mark TEXT NOT NULL, 
	PRIMARY KEY (player, id), 
	FOREIGN KEY(player) REFERENCES copies (player)
);
INSERT INTO "devices" VALUES('bb876335ab4c01356c162aa58f67f39e','02b0815e5a2ac4f1df9879a2e68b0d18','iPhone',1798722151564,'m');
INSERT INTO "devices" VALUES('bb876335ab4c01356c162aa58f67f39e','c0c6c2c775c8484c18065a6b1374632d','Linux',1798722151713,'');
CREATE TABLE erasures (
	digest TEXT NOT NULL, 
	taken_back BOOLEAN NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "erasures" VALUES('b89d6f1a69674a9c658931f59d428cd816b8d886371678f8a7d50a5b45e029cf',0,1833368551473);
CREATE TABLE invitations (
	code TEXT NOT NULL, 
	player TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	maker TEXT NOT NULL, 
	system TEXT NOT NULL, 
	solves INTEGER NOT NULL, 
	taker TEXT, 
	used BOOLEAN NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "invitations" VALUES('e44949e3e10e04eb2360ed49a35b2cdf','bb876335ab4c01356c162aa58f67f39e','nyGj9HonQDhCzfsY9YdLDXMkkm5yhg==','02b0815e5a2ac4f1df9879a2e68b0d18','iPhone',3,'c0c6c2c775c8484c18065a6b1374632d',1,1798722751565);
INSERT INTO "invitations" VALUES('728c039ccef1c13ef0cacd2e76bd2408','bb876335ab4c01356c162aa58f67f39e','z0eEjPfP3cWtRz3J/thW9MwpUyPalQ==','02b0815e5a2ac4f1df9879a2e68b0d18','iPhone',1,NULL,0,1798722751810);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, expires BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('bb876335ab4c01356c162aa58f67f39e',NULL,1833368551550);
CREATE TABLE removed_names (
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (player, name), 
	FOREIGN KEY(player) REFERENCES players (id)
);
CREATE TABLE shared_boards (
	code TEXT NOT NULL, 
	puzzle JSON NOT NULL, 
	fingerprint TEXT NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE shared_moves (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	writes JSON NOT NULL, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES shared_boards (code)
);
CREATE TABLE shared_seats (
	code TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	line TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY (code, seat), 
	FOREIGN KEY(code) REFERENCES shared_boards (code)
);
CREATE INDEX ranking ON attempts (chart, milliseconds, finished) WHERE cause IS NULL AND finished IS NOT NULL;
CREATE INDEX expiry ON players (expires);
CREATE INDEX shared_board_expiry ON shared_boards (expires);
CREATE UNIQUE INDEX contests_of_player ON contestants (player, contest);
CREATE INDEX erasure_expiry ON erasures (expires);
CREATE INDEX invitations_of_player ON invitations (player);
COMMIT;
