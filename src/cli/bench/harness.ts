import { ATLAS_TABLE_BYTES } from "../../firmware/view/well/atlasFormat.ts";
import { fakeDgram } from "./sockets.ts";
import type { Reads } from "./trace.ts";

/** Turns of the empty loop in one sample of the unit: about as long as a handler. */
export const UNIT_TURNS = 100;
/**
 * The SPI writes that end a shifted piece, and a hard drop's next piece. Each sprite is a write:
 * the old piece is erased first, and a hard drop then draws the locked one.
 */
export const PIECE_WRITES = [1, 2];
export const CALIBRATION_BYTES = 400;

/**
 * The program, in Espruino's dialect, that times a list of handlers. It reads `script.txt`, a line for each,
 * and writes a line for each to `times.txt`: its time, a sample of the unit, one of the
 * software bus, and the times to the ends of its
 * `PIECE_WRITES` if `stampWrites`, all in microseconds.
 *
 * Every stand-in that play code calls is native, so no fake runs as JavaScript inside a measurement:
 *
 * - `SPI.write` is the interpreter's own, on a software bus with no pins. It walks the same arrays and calls
 *   the same DC callbacks. Art reads as an empty string, since its bytes are charged to the wire instead.
 * - Timers are the interpreter's own. This loop never idles, so it takes each one's callback from their list.
 * - A socket's `send` copies the datagram, as the interpreter's own does.
 * - The clock is `E.sum` of one number, and a pin's level is `includes` on one byte.
 */
export function harnessSource(codeFiles: string[], reads: Reads, stampWrites: boolean): string {
  return `(function () {
  var fs = require("fs"), realTime = getTime, hidden = global["\\xff"];
  var code = ${JSON.stringify(codeFiles)}, watches = {};
  function nothing() {}
  // Waiting for the disk between handlers would leave each to start with cold caches.
  E.setFlags({ unsyncFiles: true });

  var clock = new Float64Array(3);
  global.getTime = E.sum.bind(E, clock.subarray(0, 1));

  var RealPin = Pin, level = new Uint8Array(20), numberOf = {};
  global.Pin = function (gpio) { numberOf[RealPin(gpio % 32)] = gpio; return RealPin(gpio % 32); };
  Pin.prototype.set = Pin.prototype.reset = Pin.prototype.write = E.kickWatchdog;
  var readLevel = level.includes.bind(level.subarray(0, 1), 1);
  Pin.prototype.read = function () { return readLevel(); };
  Pin.prototype.read.bind = function () { return readLevel; };
  global.pinMode = global.digitalWrite = global.analogWrite = global.analogRead = isNaN;
  global.setWatch = function (handler, pin) { watches[numberOf[pin]] = { handler: handler, pin: pin }; };

  var bus = new SPI(), write = bus.write.bind(bus), stamps = [];
  function stampedWrite() { write(arguments); stamps.push(realTime()); }
  SPI1.setup = SPI2.setup = nothing;
  SPI1.write = SPI2.write = { bind: function () { return ${stampWrites ? "stampedWrite" : "write"}; } };

  // All that is needed is read ahead, so that a read costs a look-up, as it does on a board. Later, RAM may be
  // too broken up for a flat string. What is read only once is then let go, since RAM cannot hold all of a Battle twice.
  var whole = {}, once = {}, reread = ${JSON.stringify(reads.filesReread)}, heads = {}, tables = {};
  function readAhead(name) {
    if (code.includes(name)) (reread.includes(name) ? whole : once)[name] = E.toFlatString(fs.readFileSync(name));
    if (!name.startsWith("tiles")) return;
    var file = E.openFile(name, "r");
    heads[name] = E.toFlatString(file.read(${ATLAS_TABLE_BYTES}));
    file.close();
  }
  function cutTables(text, lengths) {
    for (var offset in lengths) tables[offset] = E.toFlatString(text.substr(+offset, lengths[offset]));
  }
  function readRare(name, offset) {
    if (name == "tables") return tables[offset];
    var text = once[name];
    if (text) { delete once[name]; return text; }
    return name.indexOf("save.") && name.indexOf("replay.") ? "" : undefined;
  }
  function read(name, offset, length) { return (length ? heads : whole)[name] || readRare(name, offset); }
  function store(name, data, offset) { whole[name] = offset ? whole[name] + data : data; }
  cutTables(fs.readFileSync("tables"), ${JSON.stringify(reads.tablesRead)});
  ${JSON.stringify(reads.filesRead)}.forEach(readAhead);
  var modules = {
    Storage: { read: read, write: store, list: function () { return []; }, getFree: function () { return 100000; },
      getStats: function () { return { freeBytes: 100000, trashBytes: 0 }; } },
    TelnetServer: { setOptions: nothing },
    dgram: ${fakeDgram("watches", "E.toString")}
  };
  global.require = function (name) { return modules[name]; };

  var nativeNothing = E.kickWatchdog;
  function emptyLoop(n) { for (var i = 0; i < n; i++) {} }
  function time(handler, argument) {
    var start = realTime();
    handler(argument);
    return [start, realTime() - start];
  }
  function micros(seconds) { return Math.round(seconds * 1e6); }

  var script = E.openFile("script.txt", "r"), times = E.openFile("times.txt", "w"), text = "";
  function nextLine() {
    var more;
    while (text.indexOf("\\n") < 0 && (more = script.read(64))) text += more;
    var line = text.substr(0, text.indexOf("\\n"));
    text = text.substr(line.length + 1);
    return line && JSON.parse(line);
  }
  var someBytes = new Uint8Array(${CALIBRATION_BYTES});
  function stampCost() {
    stamps = [];
    var start = time(stampedWrite, "")[0];
    return stamps[0] - start;
  }
  function run(line) {
    var handler, argument, timer;
    // To the last bit as on the Node machine, since a match takes its id from the clock.
    var ms = line.time / 1000, seconds = ms / 1000;
    clock[0] = seconds * 1000 < ms ? seconds * (1 + Math.pow(2, -52)) : seconds;
    if (line.id) {
      timer = hidden.timers[line.id];
      if (!timer) throw new Error("No timer " + line.id + " at " + ms + " ms");
      handler = timer.cb;
      argument = timer.args && timer.args[0];
    } else if (line.code) {
      handler = globalEval;
      argument = line.code;
    } else if (line.bytes) {
      handler = watches.onMessage.bind(undefined, E.toString(line.bytes));
      argument = line.from;
    } else {
      level[0] = line.high;
      handler = watches[line.gpio].handler;
      argument = { state: line.high, lastTime: 0, time: clock[0], pin: watches[line.gpio].pin };
    }
    var unit = time(emptyLoop, ${UNIT_TURNS})[1] - Math.min(time(emptyLoop, 0)[1], time(emptyLoop, 0)[1]);
    var stamping = Math.min(stampCost(), stampCost()) - Math.min(time(write, "")[1], time(write, "")[1]);
    stamps = [];
    var taken = time(handler, argument);
    if (timer && hidden.timers[line.id] === timer) clearTimeout(line.id);
    var toWrites = ${JSON.stringify(PIECE_WRITES)}.map(function (n) { return n < stamps.length ? stamps[n] - taken[0] - (n + 1) * stamping : 0; });
    var stopwatch = Math.min(time(nativeNothing)[1], time(nativeNothing)[1]);
    var banging = Math.min(time(write, someBytes)[1], time(write, someBytes)[1]) - time(write, "")[1];
    times.write([taken[1] - stopwatch, unit, banging].concat(toWrites).map(micros).join(" ") + "\\n");
  }
  function globalEval(source) { return eval(source); }

  // The boot code declares globals, so it runs outside this scope.
  global.fakes = { read: read, boot: realTime, finish: function (started) {
    times.write([micros(realTime() - started), 0, 0, 0, 0].join(" ") + "\\n");
    delete global.fakes;
    for (var line; (line = nextLine()); ) run(line);
    times.write(JSON.stringify(blockwell.state()));
    times.close();
    clearTimeout();
  } };
})();
fakes.started = fakes.boot();
eval(fakes.read(".bootcde"));
fakes.finish(fakes.started);`;
}
