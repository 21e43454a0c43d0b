// Three devices on one page: each step puts one's storage and clock in place, and runs the real
// code. `post(device, path, body)` asks a real server with that device's cookies.

export async function play(seed, steps, post) {
  const saves = async (name) => import(`${new URL(".", location)}app/client/saves/${name}.js`);
  const { exchange } = await saves("copy");
  const { allDrafts, draftAt, newDraft, saveDraft } = await saves("drafts");
  const { gamesIn, keepGame } = await saves("games");
  const { changeSettings } = await saves("settings");
  const { firstSolves, keepSolves, solveWith } = await saves("solves/solves");
  const { allProgress } = await saves("transfer");

  const dice = (sides) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * sides);
  };
  const pick = (list) => list[dice(list.length)];
  const realNow = Date.now;
  let [ticks, made] = [0, 0];
  // One clock stands still, one shares that time or is years fast, and one runs backwards.
  const clocks = [() => 1.8e12, () => pick([1.8e12, 1.9e12 + ticks]), () => 1.7e12 - ticks++];
  const devices = clocks.map((clock, number) => ({ number, clock, storage: {}, offline: 0 }));
  const told = { wins: [], drafts: [], replaced: [], boards: [], forgotten: [], touched: [] };
  const puzzle = (title) => ({ width: 4, height: 4, clues: [], title, author: "" });
  const draft = () => {
    told.drafts.push(`draft ${++made}`);
    return { puzzle: puzzle(told.drafts.at(-1)), walls: [], locked: [] };
  };

  async function on(device, work) {
    localStorage.clear();
    Object.assign(localStorage, device.storage);
    Date.now = device.clock;
    try {
      return await work(device);
    } finally {
      Date.now = realNow;
      device.storage = { ...localStorage };
    }
  }

  const LOST = new Error("lost");
  async function sync({ number }, poorly) {
    async function ask(path, body) {
      const fate = poorly ? dice(8) : -1;
      if (fate === 0) throw LOST;
      const reply = await post(number, path, body);
      if (fate === 1) await post(number, path, body);
      if (fate === 1 || fate === 2) throw LOST;
      return reply;
    }
    await exchange(ask).catch((error) => error === LOST || Promise.reject(error));
  }

  /** Changes or deletes one that this device has. */
  const withDraft = (act) => () => {
    const old = pick(allDrafts());
    if (!old) return;
    told.replaced.push(old.puzzle.title);
    act(old.id);
  };
  const withBoard = (list, act) => () => {
    const game = pick(gamesIn("opened"));
    if (!game) return;
    list.push(game.id);
    act(game);
  };
  const draw = (game) => {
    const steps = [...game.now.timeline.steps, pick([[2097], [4153], [2097, 4153]])];
    game.move({ ...game.now.timeline, steps, at: steps.length });
  };
  const acts = [
    () => {
      told.wins.push(`level-${1 + dice(2)}/board${++made}`);
      keepSolves(solveWith({ id: told.wins.at(-1), when: Date.now(), seconds: made }));
    },
    () => changeSettings(pick([{ name: `Name ${++made}` }, { clock: !dice(2) }])),
    () => newDraft(draft()),
    ...Array(2).fill(withDraft((id) => saveDraft(id, draft()))),
    withDraft((id) => draftAt(id).remove()),
    () => {
      told.boards.push(`board${++made}`);
      draw(keepGame("opened", { puzzle: puzzle("") }, told.boards.at(-1)));
    },
    withBoard(told.touched, draw),
    withBoard(told.forgotten, (game) => game.forget()),
    (device) => {
      device.offline = dice(6);
    },
    ...Array(5).fill((device) => device.offline-- > 0 || sync(device, true)),
    async (device) => {
      await sync(device, false);
      localStorage.clear(); // as Safari does
      await sync(device, false);
    },
  ];
  for (let step = 0; step < steps; step++) await on(pick(devices), pick(acts));
  for (const device of [...devices, ...devices, ...devices]) await on(device, sync);
  const ends = [];
  for (const device of devices) {
    await on(device, () =>
      ends.push({
        records: allProgress().progress.records,
        wins: firstSolves().map(({ id }) => id),
        drafts: allDrafts().map(({ puzzle }) => puzzle.title),
        boards: gamesIn("opened").map(({ id }) => id),
      }),
    );
  }
  return { told, ends };
}
