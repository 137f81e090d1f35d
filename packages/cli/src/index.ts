export { type Io, printJson, wantsColour } from './io.js';
export { main } from './main.js';
export { type Define, type Program, runProgram } from './program.js';
