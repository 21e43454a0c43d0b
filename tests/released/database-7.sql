-- A practice round with a player's moves. Its host's link is #/host/x0K4nNFtXoR08Vbx1feiqQ/6Ffu1vHaRXMDg9QZxKL3Jw
-- Every later release must open it, so never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
CREATE TABLE contest_boards (
	contest TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	puzzle JSON NOT NULL, 
	verdict TEXT NOT NULL, 
	PRIMARY KEY (contest, number), 
	FOREIGN KEY(contest) REFERENCES contests (code)
);
INSERT INTO "contest_boards" VALUES('x0K4nNFtXoR08Vbx1feiqQ',1,'{"format":"castlewall","version":1,"width":3,"height":3,"clues":[{"cell":[1,1],"colour":"white"}],"title":"","author":""}','unique');
INSERT INTO "contest_boards" VALUES('x0K4nNFtXoR08Vbx1feiqQ',2,'{"format":"castlewall","version":1,"width":5,"height":5,"clues":[{"cell":[0,3],"colour":"black"},{"cell":[3,2],"colour":"white","arrow":{"direction":"up","number":2}},{"cell":[4,0],"colour":"black","arrow":{"direction":"up","number":3}},{"cell":[4,4],"colour":"black","arrow":{"direction":"up","number":2}}],"title":"","author":""}','unique');
CREATE TABLE contest_work (
	contest TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	board INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	steps INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	report BIGINT NOT NULL, 
	arrived BIGINT NOT NULL, 
	PRIMARY KEY (contest, entry, board), 
	FOREIGN KEY(contest) REFERENCES contests (code)
);
INSERT INTO "contest_work" VALUES('x0K4nNFtXoR08Vbx1feiqQ',1,1,'1/Z2ZTwgWR5fPoKDCxW7AjgCmm',2,1,5,1798731953469);
INSERT INTO "contest_work" VALUES('x0K4nNFtXoR08Vbx1feiqQ',1,2,'1/Z1yByqdwMed3YUgS',1,0,6,1798731955533);
CREATE TABLE contestants (
	contest TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	plain_name TEXT NOT NULL, 
	renamed BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	helped BOOLEAN NOT NULL, 
	finishes JSON NOT NULL, removals INTEGER DEFAULT '0' NOT NULL, late BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (contest, id), 
	FOREIGN KEY(contest) REFERENCES contests (code)
);
INSERT INTO "contestants" VALUES('x0K4nNFtXoR08Vbx1feiqQ',1,'481ae1aae7798cf9e52702dd39856fbb','Zoë','zoë',0,0,0,'{"1": 2390}',0,0);
CREATE TABLE contests (
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	title TEXT NOT NULL, 
	boards INTEGER NOT NULL, 
	fingerprints TEXT NOT NULL, 
	length BIGINT NOT NULL, 
	started BIGINT, 
	version INTEGER NOT NULL, 
	expires BIGINT NOT NULL, made BIGINT DEFAULT '0' NOT NULL, missed BIGINT DEFAULT '0' NOT NULL, reports BIGINT DEFAULT '0' NOT NULL, short_code TEXT DEFAULT '' NOT NULL, attended BIGINT, practice BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "contests" VALUES('x0K4nNFtXoR08Vbx1feiqQ','b7133bb2a2029e5727c59e7fb87cf2f4','7b',2,'40729709ace9b494 0a50b7cc62485f69',5499,1798731950606,4,1799941556104,1798731950594,0,6,'FLGJWVWS',1798731956105,1);
CREATE TABLE copies (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "copies" VALUES('481ae1aae7798cf9e52702dd39856fbb','eb949cf24ec7a343',1798731953953,164);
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
INSERT INTO "copy_records" VALUES('481ae1aae7798cf9e52702dd39856fbb','intro',1798731953953,1,164,'{"version":1,"data":{"seen":false,"won":true,"grey":false}}');
CREATE TABLE devices (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	system TEXT NOT NULL, 
	added BIGINT NOT NULL, 
	mark TEXT NOT NULL, 
	PRIMARY KEY (player, id), 
	FOREIGN KEY(player) REFERENCES copies (player)
);
INSERT INTO "devices" VALUES('481ae1aae7798cf9e52702dd39856fbb','','',1798731953953,'-nC3vFKjYSQLq7u6iRZ4EA');
CREATE TABLE erasures (
	digest TEXT NOT NULL, 
	taken_back BOOLEAN NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (digest)
);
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
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, expires BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('481ae1aae7798cf9e52702dd39856fbb',NULL,1833378353950);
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
CREATE UNIQUE INDEX contest_by_short_code ON contests (short_code);
CREATE INDEX work_by_report ON contest_work (contest, report);
COMMIT;
