// Everything that the page says, in English and Simplified Chinese. {0}, {1}... are arguments.

const TEXT = {
  title: ["N-Queens explorer", "N 皇后探索器"],
  watch: ["Watch", "观看"],
  play: ["Play", "动手"],
  check: ["Check", "检查"],
  solutions: ["Solutions", "全部解"],
  compare: ["Compare", "比较"],
  light: ["Light", "浅色"],
  dark: ["Dark", "深色"],
  size: ["Size n", "大小 n"],
  theSize: ["n", "n "],
  sizeFor: ["For {0}, n", "{0} 的 n "],
  theSeed: ["The seed", "随机种子"],
  theStep: ["The step", "步数"],
  pageNumber: ["The page", "页码"],
  badNumber: [
    "{0} must be a whole number from {1} to {2}. Now showing {3}.",
    "{0}必须是 {1} 到 {2} 之间的整数。当前显示的是 {3}。",
  ],
  badInAddress: [
    "{0} must be a whole number from {1} to {2}, so the view opened with {3}.",
    "{0}必须是 {1} 到 {2} 之间的整数，因此打开时改用了 {3}。",
  ],
  engineFailed: [
    "The page's engine failed. It needs a recent browser with WebAssembly, and enough memory.",
    "页面的计算引擎出错了。它需要支持 WebAssembly 的较新浏览器和足够的内存。",
  ],
  refused: ["That did not work: {0}", "操作未成功：{0}"],
  unreachable: [
    "The server does not answer. Is queens explore still running?",
    "服务器没有响应。queens explore 还在运行吗？",
  ],

  algorithm: ["Algorithm", "算法"],
  badChoice: [
    "In the address, {0} must be one of {1}, so the view opened with {2}.",
    "网址中的 {0} 必须是 {1} 之一，因此打开时改用了 {2}。",
  ],
  lowered: [
    "{0} is too slow beyond n = {1}, so n went from {2} to {1}.",
    "{0} 在 n 超过 {1} 时太慢，因此 n 已从 {2} 降为 {1}。",
  ],
  seed: ["Seed", "随机种子"],
  "brute-force": [
    "Tries all n! column orders, and tests only finished boards.",
    "枚举全部 n! 种列的排列，只检验摆满的棋盘。",
  ],
  matrix: [
    "Recursion over an n × n array, scanning column and diagonals.",
    "在 n × n 数组上递归，逐格扫描列和对角线。",
  ],
  recursive: ["Recursion over one array of columns.", "在一维的列数组上递归。"],
  iterative: [
    "The same tree in one loop, with no recursion.",
    "用一个循环遍历同一棵树，不用递归。",
  ],
  stepwise: ["A machine that makes one move a call.", "每调用一次只走一步的状态机。"],
  bitmask: [
    "Three masks give all the safe squares of a row at once.",
    "用三个位掩码一次求出整行的安全格。",
  ],
  "fewest-first": [
    "Forward checking, with the most constrained row first.",
    "前向检查，优先处理安全格最少的行。",
  ],
  "min-conflicts": [
    "Local search: moves attacked queens until none is left.",
    "局部搜索：不断移动受攻击的皇后，直到没有冲突。",
  ],
  board: ["Board", "棋盘"],
  tree: ["Search tree", "搜索树"],
  code: ["Code", "代码"],
  pseudocode: ["Pseudocode", "伪代码"],
  source: ["Real source", "源代码"],
  aboutQ: ["q[row]: the column of that row's queen", "q[row]：该行皇后所在的列"],
  fold: ["Fold", "折叠"],
  treeKey: ["✕ dead nodes · ✓ solutions below", "✕ 死路的结点数 · ✓ 分支中解的个数"],
  goToQueen: ["Go to the placing of {0}", "跳到放置 {0} 的那一步"],
  boardKey: ["• attacked · ✕ rejected", "• 受攻击 · ✕ 被排除"],
  attackersKey: ["Numbers: attackers from other rows", "数字：其他行中攻击该格的皇后数"],
  moves: ["Moves", "移动"],
  restarts: ["Restarts", "重启"],
  pairs: ["Attacking pairs", "冲突对数"],
  nodes: ["Nodes", "结点"],
  placements: ["Placements", "放置"],
  rejections: ["Rejections", "排除"],
  backtracks: ["Backtracks", "回溯"],
  found: ["Solutions", "解"],
  toStart: ["First step", "第一步"],
  back: ["Step back", "后退一步"],
  run: ["Run", "播放"],
  pause: ["Pause", "暂停"],
  forward: ["Step forward", "前进一步"],
  toEnd: ["Last step", "最后一步"],
  nextSolution: ["Next solution", "下一个解"],
  speed: ["Speed", "速度"],
  perSecond: ["{0} / s", "{0} 步/秒"],
  timeline: ["Timeline", "时间轴"],
  space: ["Space", "空格"],
  keyStep: ["step", "单步"],
  keyRun: ["run or pause", "播放或暂停"],
  keySolution: ["next solution", "下一个解"],
  keyEnds: ["first, last", "开头、结尾"],
  stepOf: ["Step {0} of {1}", "第 {0} 步，共 {1} 步"],

  start: [
    "Place n queens on an n × n board so that no two share a row, a column or a diagonal.",
    "在 n × n 的棋盘上放 n 个皇后，使任意两个都不在同一行、同一列或同一条对角线上。",
  ],
  startHelp: ["Press Run, or go one step at a time.", "点击“播放”，或一步一步地执行。"],
  placeSafe: ["{0} is safe: place a queen there.", "{0} 是安全的：放置皇后。"],
  placeUntested: ["Place a queen at {0}, without testing it.", "在 {0} 放置皇后，暂不检验。"],
  placeLeast: [
    "Place a queen at {0}, the least attacked square of its row.",
    "在 {0} 放置皇后，这是本行冲突最少的格子。",
  ],
  sameColumn: [
    "Reject {0}: it shares a column with the queen at {1}.",
    "排除 {0}：它与 {1} 的皇后同列。",
  ],
  sameDiagonal: [
    "Reject {0}: it shares a diagonal with the queen at {1}.",
    "排除 {0}：它与 {1} 的皇后在同一条对角线上。",
  ],
  rejectBoard: [
    "Reject the whole board: the queens at {1} and {0} attack each other.",
    "排除整个棋盘：{1} 与 {0} 的皇后互相攻击。",
  ],
  backtrack: [
    "Nothing more lies below {0}: take that queen back.",
    "{0} 之下已无路可走：撤回这个皇后。",
  ],
  solution: ["Solution {0}: {1}", "第 {0} 个解：{1}"],
  emptySolution: [
    "With no rows to fill, the empty board is the one solution.",
    "没有需要填的行，空棋盘就是唯一的解。",
  ],
  masks: [
    "The masks give the free squares of row {0} at once: there are {1}.",
    "由掩码一次求出第 {0} 行的可放格：共 {1} 个。",
  ],
  choose: [
    "Row {0} has the fewest safe squares, {1}, so it goes next.",
    "第 {0} 行的安全格最少（{1} 个），接下来处理它。",
  ],
  chooseDead: [
    "Row {0} has no safe square left: this is a dead end.",
    "第 {0} 行已没有安全格：此路不通。",
  ],
  move: [
    "Move the attacked queen from {0} to {1}. Attackers there: {2}.",
    "把受攻击的皇后从 {0} 移到 {1}，该格冲突数为 {2}。",
  ],
  stay: [
    "No square of its row is better, so the queen stays at {0}.",
    "本行没有更好的格子，皇后留在 {0}。",
  ],
  restart: ["No progress: clear the board and start again.", "没有进展：清空棋盘，重新开始。"],
  over: ["The search is over. Solutions: {0}.", "搜索结束，共 {0} 个解。"],
  overWithout: ["The search is over: there is no solution.", "搜索结束：无解。"],
  stuck: [
    "The search is stuck and gives up, which proves nothing.",
    "搜索陷入僵局并放弃，但这不能证明无解。",
  ],

  toolQueen: ["Queen", "皇后"],
  toolBlock: ["Block", "禁用"],
  tool: ["Put down", "放置"],
  goalPlay: [
    "Fill each of the {0} rows with a queen, so that no two share a column or a diagonal.",
    "在 {0} 行中各放一个皇后，使任意两个都不在同一列或同一条对角线上。",
  ],
  goalPuzzle: [
    "Keep the blue queens and fill the other rows, so that no two share a column or a diagonal.",
    "保留蓝色的皇后，填满其余各行，使任意两个都不在同一列或同一条对角线上。",
  ],
  puzzle: ["New puzzle", "出一道题"],
  wipe: ["Empty board", "空棋盘"],
  givenStays: [
    "The queen at {0} is part of the puzzle, and stays.",
    "{0} 的皇后是题目给定的，不能拿走。",
  ],
  thinking: ["Thinking…", "正在思考…"],
  placed: ["Queens placed: {0} of {1}.", "已放 {0} 个皇后，共需 {1} 个。"],
  attackedKey: ["• attacked", "• 受攻击"],
  touchHelp: [
    "Tap a square to put a queen there, and again to take it back.",
    "点一下格子放皇后，再点一下拿走。",
  ],
  hint: ["Hint", "提示"],
  complete: ["Complete", "补全"],
  undo: ["Undo", "撤销"],
  clear: ["Clear", "清除"],
  showCounts: ["Counts on squares", "显示每格的解数"],
  position: ["Your position", "当前局面"],
  playKey: ["Numbers: solutions through each free square", "数字：经过该格的解的个数"],
  playHelp: [
    "Click a square, or move with the arrow keys and press Enter. Q sets a queen; X or a right click blocks.",
    "点击格子，或用方向键移动后按回车。按 Q 放皇后，按 X 或点右键设为禁用。",
  ],
  counting: ["Counting…", "正在计数…"],
  solved: ["✓ Solved: no queen attacks another.", "✓ 完成：皇后互不攻击。"],
  conflicts: ["✕ Pairs of queens that attack each other: {0}", "✕ 互相攻击的皇后：{0} 对"],
  remaining: ["Solutions from here: {0}", "由此可得 {0} 个解"],
  noneRemaining: ["✕ There is no solution from here.", "✕ 由此无解。"],
  notCounted: ["Counts appear once at most {0} rows are empty.", "空行不超过 {0} 行时才显示解数。"],
  hintPlace: ["Try {0}: a solution passes through it.", "试试 {0}：有一个解经过这里。"],
  hintRemove: [
    "Take back the queen at {0}: without it there is a solution.",
    "撤回 {0} 的皇后：去掉它就有解了。",
  ],
  hintFewest: [
    "Take back these {0} queens: {1}. No fewer will do.",
    "撤回这 {0} 个皇后：{1}。撤回得更少仍然无解。",
  ],
  hintSome: [
    "Take back these {0} queens: {1}. That is the fewest found in three seconds.",
    "撤回这 {0} 个皇后：{1}。这是三秒内找到的最少撤法。",
  ],
  hintNone: [
    "This board has no solution, even without your queens.",
    "即使撤回你放的全部皇后，这个棋盘也无解。",
  ],
  paste: ["Paste a board", "粘贴棋盘"],
  pasteExample: ["2 4 1 3, a grid, FEN, JSON…", "2 4 1 3、方格图、FEN、JSON…"],
  load: ["Load", "载入"],
  badSquares: [
    "The address names squares that are not on this board. They are left out.",
    "网址中有不在此棋盘上的格子，已略去。",
  ],
  isQueen: ["queen", "皇后"],
  isGiven: ["given queen", "给定的皇后"],
  isAttacked: ["attacked", "受攻击"],
  isBlocked: ["blocked", "禁用"],
  isFree: ["free", "可放"],
  isFreeWith: ["free, solutions: {0}", "可放，{0} 个解"],

  task: ["What was the task?", "题目要求是什么？"],
  "task-some": ["Some solutions", "一个或几个解"],
  "task-all": ["All of them", "全部解"],
  "task-first": ["The first K", "前 K 个解"],
  "task-unique": ["One of each symmetry class", "每个对称类一个解"],
  "task-total": ["The total", "解的总数"],
  withTotal: ["and the total", "还要给出总数"],
  badFirst: ["K must be a whole number, from 1 up.", "K 必须是正整数。"],
  oneTask: [
    "The address may set only one of {0}, so the view opened with {1}.",
    "网址中 {0} 只能设置一个，因此打开时只用了 {1}。",
  ],
  fromPlay: ["Use Play's puzzle", "取用“动手”中的题目"],
  nothingInPlay: [
    "The board in Play is empty. Set or load its queens and blocked squares first.",
    "“动手”中的棋盘是空的。请先在那里摆好或载入皇后和禁用格。",
  ],
  givenQueens: ["Given: {0}", "给定的皇后：{0}"],
  blockedSquares: ["Blocked: {0}", "禁用格：{0}"],
  dropPuzzle: ["Remove", "去掉"],
  badPuzzle: [
    "The address must write squares as row.column, from 1, such as given=1.2-3.4.",
    "网址中的格子应写成“行.列”，从 1 开始，如 given=1.2-3.4。",
  ],
  puzzleOffBoard: [
    "The puzzle's square {0} is off the {1} × {1} board.",
    "题目中的格子 {0} 超出了 {1} × {1} 棋盘。",
  ],
  output: ["Your program's output", "程序的输出"],
  outputHelp: ["Paste it here.", "粘贴到这里。"],
  dropHelp: ["or drop files or a folder on the page", "也可以把文件或文件夹拖到页面上"],
  checkHelp: [
    "Paste what your program prints: lists of columns such as 2 4 1 3, grids, coordinates or JSON. Each board gets a verdict.",
    "粘贴你的程序的输出：可以是 2 4 1 3 这样的列号、棋盘图、坐标或 JSON。每个棋盘都会得到判定。",
  ],
  staysHere: ["It is checked on this computer.", "检查在本机完成。"],
  chooseFiles: ["Choose files", "选择文件"],
  example: ["Example", "示例"],
  chooseFolder: ["Choose a folder", "选择文件夹"],
  howToRead: ["How to read it", "读取方式"],
  automatic: ["auto", "自动"],
  base: ["Columns count from", "列号起点"],
  queenSymbol: ["Queen's symbol", "皇后的符号"],
  star: ["* means", "* 表示"],
  starEmpty: ["empty", "空格子"],
  partial: ["Accept empty rows", "允许空行"],
  badReadSize: ["n must be a whole number, or else left empty.", "n 必须是整数，或者留空。"],
  badBase: ["Columns must count from 0 or 1.", "列号起点必须是 0 或 1。"],
  badStar: ["* must mean a queen or an empty square.", "* 只能表示皇后或空格子。"],
  badQueen: [
    "The queen's symbol is one character, or one word.",
    "皇后的符号应为一个字符或一个词。",
  ],
  fileTooLarge: [
    "The page takes up to {0} MB. The queens command has no such limit.",
    "页面最多处理 {0} MB。queens 命令没有这个限制。",
  ],
  fileUnreadable: [
    "This cannot be opened, or has changed since. Choose it again.",
    "无法打开，或者已被改动。请重新选择。",
  ],
  emptyFolder: ["this folder holds no file", "这个文件夹中没有文件"],
  tooManyFiles: [
    "The page takes up to {0} files. The queens command takes more.",
    "页面最多处理 {0} 个文件。queens 命令可以处理更多。",
  ],
  files: ["Files", "全部文件"],
  file: ["File", "文件"],
  verdict: ["Verdict", "判定"],
  boards: ["Boards", "棋盘数"],
  firstFault: ["First fault", "第一处错误"],
  unreadFile: ["? Unread", "? 无法读取"],
  marking: ["Marked {0} of {1}…", "已检查 {0} 个，共 {1} 个…"],
  leftOut: ["hidden files left out: {0} ({1})", "略过了 {0} 个隐藏文件：{1}"],
  downloadSheet: ["Download CSV", "下载 CSV"],
  diagnosis: ["Diagnosis", "诊断"],
  boardNumber: ["Board {0}, {1}", "第 {0} 个棋盘，{1}"],
  fromZero: [
    "rows and columns are counted from 0 here, as in the answer",
    "这里的行和列与答案一样，从 0 开始编号",
  ],
  valid: ["✓ Valid", "✓ 正确"],
  incomplete: ["Each board is valid, but not every solution is there", "每个棋盘都正确，但解不全"],
  repetitive: ["Each board is valid, but some are repeated", "每个棋盘都正确，但有重复"],
  repeated: ["boards that repeat an earlier one: {0}", "与前面重复的棋盘：{0} 个"],
  invalid: ["✕ Invalid", "✕ 错误"],
  unread: ["? Could not be checked in full", "? 未能完整检查"],
  unreadLines: ["lines that could not be read: {0}", "无法读取的行数：{0}"],
  passedOver: [
    "lines passed over as titles, comments or separators: {0}",
    "作为标题、注释或分隔线略过的行数：{0}",
  ],
  notAll: [
    "whether every solution is there, exactly once, was not checked",
    "没有检查全部解是否不重不漏",
  ],
  wrongBoards: ["Boards at fault: {0}", "有错的棋盘：{0} 个"],
  rightBoards: ["Valid boards: {0}", "正确的棋盘：{0} 个"],
  sameAsLine: ["the same as line {0}", "与第 {0} 行相同"],
  asRead: ["Line by line", "逐行查看"],
  linesKey: [
    "✕ wrong · = repeat · ? unread · grey: passed over",
    "✕ 错误 · = 重复 · ? 无法读取 · 灰色：已略过",
  ],
  gap: ["… lines not shown: {0}", "… 省略 {0} 行"],

  grouped: ["Group by symmetry", "按对称分组"],
  totals: [
    "Solutions: {0}. Classes under rotation and reflection: {1}.",
    "共 {0} 个解，按旋转和镜像分为 {1} 类。",
  ],
  noSolutions: ["There is no solution for n = {0}.", "n = {0} 时无解。"],
  symmetryClass: ["Class {0}", "第 {0} 类"],
  members: ["Boards: {0}", "{0} 个解"],
  previous: ["Previous", "上一页"],
  next: ["Next", "下一页"],
  page: ["Page", "页码"],
  ofPages: ["of {0}", "/ {0}"],
  downloadPage: ["Download page as SVG", "下载本页 SVG"],
  download: ["Download {0} as SVG", "下载 {0} 的 SVG"],
  downloadHelp: ["Click a board to download it as SVG.", "点击棋盘即可下载 SVG。"],

  goal: ["Find", "目标"],
  goalAll: ["every solution", "全部解"],
  goalFirst: ["one solution", "一个解"],
  measuring: ["Measuring n = {0}…", "正在测量 n = {0}…"],
  measured: ["Measured just now, on one thread.", "刚才在单线程下实测。"],
  plot: ["Plot", "图示"],
  ranking: ["Fastest first", "按用时排名"],
  wins: ["At n = {0}, {1} wins, in {2}.", "n = {0} 时 {1} 最快，用时 {2}。"],
  textbookWins: [
    "The best textbook algorithm is {0}, in {1}.",
    "教科书算法中最快的是 {0}，用时 {1}。",
  ],
  growth: [
    "From n to n + 1, at the larger sizes measured, the time is multiplied by about {0}.",
    "在测过的较大棋盘上，n 每增加 1，用时大约变为原来的：{0}。",
  ],
  factorFor: ["{0} for {1}", "{0} 倍（{1}）"],
  noWinner: [
    "At n = {0}, none finishes within half a second.",
    "n = {0} 时，没有算法能在半秒内完成。",
  ],
  notMeasured: ["n = {0} is not measured yet.", "n = {0} 尚未测完。"],
  stoppedAt: ["over 0.5 s at n = {0}", "n = {0} 时已超过 0.5 秒"],
  aboutAll: [
    "fast is this project's own counter, as in queens count: it counts without listing, and its set-up pays only on larger boards. min-conflicts is absent, as it finds only one.",
    "fast 是本项目自己的计数引擎（即 queens count），只计数而不逐个列出，准备工作要在较大的棋盘上才划算。min-conflicts 只能找一个解，因此不参加。",
  ],
  aboutFirst: [
    "fast is this project's own solver, as in queens solve: a pruned search up to n = 20, and then a formula.",
    "fast 是本项目自己的求解引擎（即 queens solve）：n 不超过 20 时用剪枝搜索，更大时用公式。",
  ],
  tests: ["Conflict tests", "冲突检测"],
  time: ["Time", "时间"],
  logScale: ["logarithmic", "对数坐标"],
  timeNote: [
    "A line ends where a run takes over half a second.",
    "单次运行超过半秒时，曲线即终止。",
  ],
  nodesNote: [
    "A node is a board without attacks. Five algorithms walk the same tree, so their lines coincide. brute-force, min-conflicts and fast keep to no such tree, and have no line.",
    "结点是没有冲突的棋盘。五种算法遍历同一棵树，因此曲线重合。brute-force、min-conflicts 和 fast 不沿这样的树搜索，所以没有曲线。",
  ],
  testsNote: [
    "Four algorithms make the same tests, so their lines coincide. bitmask and fast test no single squares, and have no line.",
    "四种算法的检测完全相同，因此曲线重合。bitmask 和 fast 不逐格检测，所以没有曲线。",
  ],
  table: ["All the figures", "全部数据"],
};

/** @typedef {keyof typeof TEXT} Key */

let language = 0;

/** @param {boolean} chinese */
export function setLanguage(chinese) {
  language = Number(chinese);
}

/** @param {number} count */
export function grouped(count) {
  return count.toLocaleString("en");
}

/**
 * @param {Key} key
 * @param {(string | number)[]} values
 */
export function say(key, ...values) {
  const shown = values.map((value) => (typeof value === "number" ? grouped(value) : value));
  return TEXT[key][language].replace(/\{(\d)\}/g, (_, index) => shown[index]);
}

/** @param {import("./api.js").Square} square */
export function named([row, column]) {
  return `(${row + 1},${column + 1})`;
}
