// Compaction moves files, and with them the code that runs from them. So the code that starts it is made from
// a string in RAM, and runs from a timer, with no caller in flash to return to.
/* oxlint-disable typescript/no-base-to-string -- under this folder's own declarations, it takes strings for objects */
type Compact = (files: StorageModule, onFailure: () => void) => void;

const COMPACT = `(function(files,onFailure){
var trash=files.getStats().trashBytes;
files.compact();
if(files.getStats().trashBytes<trash)E.reboot();else onFailure();
})`;

export default function compact(onFailure: () => void): void {
  // The literal itself stays in flash, and so would a function made from it. Joining its lines makes a copy.
  setTimeout(eval(COMPACT.split("\n").join("")) as Compact, 0, require("Storage"), onFailure);
}
