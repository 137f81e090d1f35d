// Stands in for debug. Two of stdlib's functions trace their steps with it, and `DEBUG=*` is meant for the user's tests.
module.exports = () => () => {};
