"""Whatever the network does, all players end with the same board.

The client's own replicas play at random against a real server. The seed decides every delay,
repeat, lost connection and reload: each message is handed on by the script, one at a time.
"""

import pytest

from castlewall.puzzle import Clue, Colour, Puzzle
from tests.support.live import share

pytestmark = pytest.mark.server_only

# So that players keep getting in each other's way.
SMALL = Puzzle(3, 3, {(2, 2): Clue(Colour.BLACK)})

PLAY = """async ({ code, puzzle, seed, turns }) => {
  const client = (path) => import(`./app/client/${path}.js`);
  const { createReplica } = await client("features/together/replica");
  const { writesOf } = await client("features/together/writes");
  const { isTimeline } = await client("board/timeline");
  const below = (n) => Math.floor((seed = (seed * 48271) % 2147483647) / 2147483647 * n);
  const pick = (list) => list[below(list.length)];
  const fitting = Array.from({ length: 6 * 256 * 8 }, (_, write) => write)
    .filter((write) => isTimeline(puzzle, { version: 1, steps: [[write]], at: 0 }));
  const sorted = (replica) => writesOf(replica.shown.sheet).sort((a, b) => a - b);

  async function connect(player) {
    const socket = new WebSocket(`ws://${location.host}/app/live/together/${code}`);
    const line = { socket, up: [], down: [], seq: 0, answers: 0, woken() {} };
    line.until = async (holds) => {
      while (!holds()) await new Promise((wake) => { line.woken = wake; });
    };
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", player }));
    socket.onmessage = ({ data }) => {
      const told = JSON.parse(data);
      if (told.type === "seats" || told.type === "joined") return;
      line.down.push(told);
      line.seq = told.seq ?? line.seq;
      line.answers += told.id === line.awaited || told.type === "refused";
      line.woken();
    };
    await line.until(() => line.down.length);
    return line;
  }

  const made = [];
  const counts = { repeats: 0, drops: 0, reloads: 0, known: 0 };
  const witness = await connect("witness");
  const players = [];
  for (const name of ["ann", "bob", "cy"]) {
    const outbox = {
      moves: [],
      add(move) { this.moves.push(move); made.push({ ...move, name }); },
      remove(id) { this.moves = this.moves.filter((move) => move.id !== id); },
    };
    const player = { name, outbox, line: await connect(name) };
    const send = (message) => player.line?.up.push(message);
    player.surroundings = { outbox, send, newId: () => `${made.length}` };
    player.replica = createReplica(player.surroundings);
    players.push(player);
  }

  async function toServer({ line }, repeats) {
    const message = repeats ? line?.up[0] : line?.up.shift();
    if (!message) return;
    const before = line.answers;
    line.awaited = message.id;
    line.socket.send(JSON.stringify(message));
    await line.until(() => line.answers > before);
    const lines = [witness, ...players.flatMap((each) => each.line ?? [])];
    for (const each of lines) await each.until(() => each.seq >= line.seq);
    counts.repeats += repeats;
    counts.known += line.down.at(-1).type === "kept";
  }
  function toPlayer({ line, replica }, repeats) {
    const message = line?.down.shift();
    if (message) replica.hear(message);
    if (message && repeats) replica.hear(message);
  }
  function drop(player) {
    if (player.line) counts.drops += 1;
    player.line?.socket.close();
    player.line = null;
    player.replica.lose();
  }
  function reload(player) {
    drop(player);
    const memory = JSON.parse(JSON.stringify(player.replica.memory()));
    player.replica = createReplica(player.surroundings, memory);
    counts.reloads += 1;
  }
  async function comeBack(player) {
    player.line ??= await connect(player.name);
  }
  const deeds = [
    [6, ({ replica }) => replica.play("draw", [pick(fitting), pick(fitting), pick(fitting)])],
    [1, ({ replica }) => replica.play("clear", sorted(replica).map((write) => write & ~7))],
    [1, ({ replica }) => replica.play("nudge", [])],
    [1, ({ replica }) => replica.play("hint", [pick(fitting)])],
    [1, ({ replica }) => replica.cleared() && replica.bringBack(replica.cleared())],
    [5, ({ replica }) => replica.takeBack(pick(["undo", "undo", "redo"]))],
    [20, (player) => toServer(player, !below(5))],
    [40, (player) => toPlayer(player, !below(5))],
    [1, drop],
    [1, reload],
    [6, comeBack],
  ].flatMap(([weight, deed]) => Array(weight).fill(deed));
  for (let turn = 0; turn < turns; turn++) await pick(deeds)(pick(players));

  // One at a time now, each has heard all that the server knows, and so foresees its answers.
  const foreseen = [];
  for (const player of players) {
    await comeBack(player);
    const hearAll = () => { while (player.line.down.length) toPlayer(player); };
    hearAll();
    const expected = sorted(player.replica);
    const isFresh = !player.outbox.moves.some(({ id, kind }) =>
      kind === "restore" || witness.down.some((m) => m.id === id));
    while (player.line.up.length) { await toServer(player, false); hearAll(); }
    if (isFresh) foreseen.push([expected, sorted(player.replica)]);
  }
  for (const player of players) while (player.line.down.length) toPlayer(player);
  const late = await connect("late");
  for (const line of [witness, late, ...players.map((each) => each.line)]) line.socket.close();
  const ends = players.map(({ replica, outbox }) =>
    [sorted(replica), replica.shown.help, outbox.moves]);
  const claims = [];
  for (const { name, replica } of players) {
    const { socket, down } = await connect(name);
    socket.close();
    claims.push([[...replica.shown.claims].filter(([, bits]) => bits), down[0].claims]);
  }
  return { claims, made, counts, foreseen, ends, log: witness.down.slice(1), late: late.down[0] };
}"""


@pytest.mark.parametrize(
    "seeds", [range(1, 3), pytest.param(range(3, 23), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_all_end_with_the_same_board(laptop, host, seeds):
    laptop.goto(f"{host.url}/#/nowhere")
    puzzle = {"width": 3, "height": 3, "clues": [{"cell": [2, 2], "colour": "black"}]}
    foreseen = 0
    for seed in seeds:
        given = {"code": share(host, SMALL), "puzzle": puzzle, "seed": seed * 7919, "turns": 700}
        game = laptop.evaluate(PLAY, given)
        assert all(game["counts"].values()), seed
        assert game["ends"] == [[sorted(game["late"]["writes"]), game["late"]["help"], []]] * 3, (
            seed
        )
        assert all(expected == found for expected, found in game["foreseen"]), seed
        foreseen += len(game["foreseen"])

        assert all(sorted(own) == sorted(told) for own, told in game["claims"]), seed
        assert game["late"]["help"].get("hint", 0) <= 3

        # A fourth hint is declined, and several may ask for the same clearing back.
        sure = [move for move in game["made"] if move["kind"] not in ("hint", "restore")]
        makers = {move["id"]: move["name"] for move in sure}
        for name in set(makers.values()):
            played = [move["id"] for move in game["log"] if makers.get(move["id"]) == name]
            assert played == [each for each in makers if makers[each] == name], seed

        marks, changers, before = {}, {}, {}
        for move in game["log"]:
            before[move["seq"]] = dict(changers)
            for spot, mark in (divmod(write, 8) for write in move["writes"]):
                kind, seat, standing = move["kind"], move["seat"], changers.get(spot, [set()])
                assert kind not in ("undo", "redo") or seat in standing[-1], seed
                if kind == "restore":
                    assert not marks[spot], seed
                    changers[spot] = before[int(move["id"].removeprefix("restore-"))][spot]
                elif kind == "undo":
                    *older, last = standing[:-1] or [set()]
                    changers[spot] = [*older, last | {seat}]
                else:
                    changers[spot] = [*standing, {seat}]
                marks[spot] = mark
            crossed = [spot for spot in marks if marks[spot] and spot % 2 and spot // 256 % 2]
            assert all(marks.get(at + side) != 1 for at in crossed for side in (1, -1, 256, -256))
        ended = sorted(8 * spot + mark for spot, mark in marks.items() if mark)
        assert ended == game["ends"][0][0], seed
    assert foreseen
