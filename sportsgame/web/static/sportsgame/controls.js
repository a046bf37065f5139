// Which buttons a state calls for, as [label, command]. A command that ends in a space is not
// sent, but put in the input line to be finished or confirmed.

export function matchControls(view) {
  const { role, staff, auto, name } = view.you;
  const whistle = staff && role === "spectator" && !view.referee ? [["Referee this", "+ref/take"]] : [];
  if (view.phase === "over") return role === "player" ? [["Play again", "+match/again"]] : [];
  if (view.phase === "forming") {
    if (role === "referee") return [["Add a bot", "+match/bot"], ["Kick off", "+match/start"]];
    if (role === "spectator") {
      const sides = Object.entries(view.teams);
      return [...sides.map(([side, team]) => [`Join ${team.name}`, `+match/join ${side}`]), ...whistle];
    }
    const ready = view.players.some((player) => player.name === name && player.ready);
    return [
      ...(ready ? [] : [["Ready", "+match/ready"]]),
      ["Add a bot", "+match/bot"], ["Kick off", "+match/start"], ["Leave", "+match/leave"],
    ];
  }
  if (view.phase !== "live" || role === "referee") return [];
  if (role === "spectator") return [["Stop watching", "+match/watch off"], ...whistle];
  return [
    ...(view.you.may_defer ? [["Leave it to a bot", "+match/defer"]] : []),
    ...(auto ? [] : [["Auto", "+match/auto"]]),
    ["Odds", "+odds"],
    ["Rules", "+sport/rules"],
    view.paused ? ["Resume", "+match/resume"] : ["Pause", "+match/pause"],
    ["Leave", "+match/leave"],
  ];
}

export function rulings(view) {
  const own = view.you.rulings.map(({ name, usage }) => {
    const open = /^\S+ </.test(usage);
    return [name[0].toUpperCase() + name.slice(1) + (open ? "…" : ""), `+ref/${name}${open ? " " : ""}`];
  });
  return [
    ["Go", "+ref/go"],
    ["Hold", "+ref/hold"],
    ...own,
    view.paused ? ["Resume", "+ref/resume"] : ["Pause", "+ref/pause"],
    view.clock_stopped ? ["Start clock", "+ref/start"] : ["Stop clock", "+ref/stop"],
    ["Extend turn", "+ref/extend 1m"],
    ["Undo", "+ref/undo"],
    ["Time…", "+ref/time "],
    ["Score…", "+ref/score "],
    ["Move for…", "+ref/as "],
    ["Substitute…", "+ref/sub "],
    ["Send off…", "+ref/sendoff "],
    ["Forfeit…", "+ref/forfeit "],
    ["End…", "+ref/end "],
    ["Abandon…", "+ref/abandon "],
    ["Hand over…", "+ref/give "],
  ];
}
