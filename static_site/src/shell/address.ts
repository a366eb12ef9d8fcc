/** Whether the page's address, and so any link made from it, is of no use on another device. */
export const onThisComputerOnly = () =>
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
