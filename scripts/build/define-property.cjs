// Stands in for stdlib's `defineProperty`, whose version for engines without one brings a whole `printf` along.
module.exports = Object.defineProperty;
