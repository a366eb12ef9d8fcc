/** The addresses that lead from a club into a game, and back. */
export const clubPage = (club: string) => `/clubs/${club}`;

export const playContest = (game: string, club: string, contest: string) =>
  `/${game}/contest/${club}/${contest}`;

export const joinHeat = (game: string, club: string) => `/${game}/heat/${club}`;
