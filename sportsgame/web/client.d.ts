// What the game sends the scripts. The Python that makes each is named beside it.

type Side = "home" | "away";
type Point = [number, number];

/** engine/model/scene.py. Fields at their defaults are left out. */
interface Shape {
  form: "rect" | "line" | "token" | "text";
  x: number;
  y: number;
  w?: number;
  h?: number;
  paint?: string;
  label?: string;
  title?: string;
  id?: string;
  faint?: boolean;
  ring?: boolean;
  pick?: string;
  marks?: string[];
}

interface Scene {
  width: number;
  height: number;
  shapes: Shape[];
  grid?: number;
}

interface DiceShown {
  side: Side | null;
  label: string;
  faces: (number | string)[];
  hits?: boolean[];
}

interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** engine/model/menus.py: a button, or all of a target but its place. */
interface Choice {
  label: string;
  command?: string;
  pick?: string;
  why_not?: string;
  note?: string;
  chance?: number;
  detail?: string;
  risk?: number;
  risk_of?: string;
  cheat?: boolean;
  ends?: boolean;
  free?: boolean;
}

interface Target extends Choice, Area {
  path?: Point[];
}

interface Menu {
  title: string;
  buttons: Choice[];
  targets: Target[];
  prompt?: number;
}

/** engine/model/forms.py */
interface Field {
  label: string;
  kind?: "choice" | "several" | "number" | "text";
  value?: string;
  choices?: Record<string, string>;
  least?: number;
  most?: number;
  help?: string;
  types?: string;
  command?: string;
  optional?: boolean;
  if_empty?: string;
  if_changed?: boolean;
  reopens?: boolean;
  group?: string;
}

interface GameForm {
  title: string;
  command: string;
  fields: Field[];
  submit?: string;
  about?: string;
  afterwards?: string[];
}

/** mud/delivery/gmcp.py and page_state.py */
interface You {
  name: string;
  staff: boolean;
  role?: "player" | "referee" | "spectator";
  side?: Side | null;
  in_earshot?: boolean;
  in_scene?: boolean;
  shared?: boolean;
  may_return?: boolean;
  ready?: boolean;
  second_seat?: boolean;
  in_charge?: boolean;
  to_move?: boolean;
  to_pose?: boolean;
  auto?: boolean;
  may_defer?: boolean;
  voted?: string[];
  menu?: Menu;
  rulings?: { name: string }[];
}

type Teams = Record<Side, { name: string; colour: string }>;

/** engine/display/view.py. The fields from `score` on come with kick-off. */
interface MatchView {
  phase: "forming" | "live" | "over";
  match: number;
  sport: string;
  title: string;
  practice: boolean;
  teams: Teams;
  players: { name: string; side: Side; bot: boolean; ready?: boolean }[];
  referee: string | null;
  private?: boolean;
  settings?: string[];
  least?: number;
  most?: number;
  score?: Record<Side, number>;
  entry?: number;
  prompt?: number;
  clock?: number | null;
  clock_running?: boolean;
  clock_stopped?: boolean;
  timer?: number | null;
  call_timer?: number | null;
  pose_timer?: number | null;
  paused?: boolean;
  held?: boolean;
  posing?: string[];
  possession?: Side | null;
  headline?: string;
  waiting?: string;
  description?: string[];
  result?: { winner: Side | null; how: string } | null;
  scene?: Scene;
  dice?: DiceShown[];
  votes?: string[];
  undone?: number | null;
  may_undo?: boolean;
}

type OwnView = MatchView & { you: You };
type State = OwnView | { phase: "none"; you: You | null };

/** mud/commands/page/home.py */
interface SportCard {
  key: string;
  title: string;
  tagline: string;
  primer: string[];
  rulebook: string[];
  credit: string;
  has_orders: boolean;
  forms: string[];
}

interface MatchCard {
  match: number;
  phase: string;
  title: string;
  summary: string;
}

/** What comes with a message's text. */
interface AboutText {
  type?: string;
  refused?: boolean;
  entries?: [number, number];
}

/** A control: its label, what it does, and why it cannot be used just now. */
type Control = [label: string, action: () => unknown, whyNot?: string];

/** web/payloads.py */
interface LogEntry {
  entry: number;
  score: [number, number];
  edge: number;
  played: number;
  undone?: boolean;
  kind?: "play" | "pose" | "undo";
  lines: { text: string; style: string }[][];
}

type PublicView = MatchView & { log: LogEntry[] };
