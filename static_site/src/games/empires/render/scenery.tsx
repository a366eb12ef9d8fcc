/** The things that are inked on a map. Each stands on the origin, and is about 30 units tall. */
import type { ReactElement } from "react";

const PAPER = "#f0e2bb";

export const SCENERY = {
  oak: (
    <>
      <path d="M0 0v-7" />
      <path d="M-5-6a5 5 0 0 1-2-9 5 5 0 0 1 7-5 5 5 0 0 1 7 5 5 5 0 0 1-2 9z" fill="#9db067" />
      <path d="M2-9q3-1 3-4" fill="none" />
    </>
  ),
  pine: <path d="M0 0v-4h-7l4-6h-3l4-6h-2l4-8 4 8H2l4 6H3l4 6H0" fill="#6f8f7c" />,
  palm: (
    <>
      <path d="M0 0q3-9 1-17" fill="none" strokeWidth="1.8" />
      <path
        d="M1-17q-8-3-12 5 6-4 12-5-4-8-11-5 7 1 11 5 3-8 11-6-7 1-11 6 9-2 11 7-4-6-11-7"
        fill="#86a05a"
      />
    </>
  ),
  hill: <path d="M-19 0q9-15 18-14T19 0M4-10l-3 5m8-2-3 5m8-2-2 3" fill="#cdc88a" />,
  dune: <path d="M-22 0q12-3 19-12Q7-3 22 0M-3-12q4 6-2 12m7-6-2 5m7-3-1 4" fill="#e3bd78" />,
  mesa: (
    <>
      <path d="M-20 0l7-6 2-14h19l3 13 9 7" fill="#cf9562" />
      <path d="M-6-19l-1 10m7-10v7m5-7 1 13" fill="none" />
    </>
  ),
  peak: (
    <>
      <path d="M-23 0l11-18 4 2 8-17 10 19 3-1L24 0" fill="#f7f5ec" />
      <path d="M0-33l-2 13 5 7-3 13h24L13-15l-3 1z" fill="#8f9aa6" stroke="none" />
      <path d="M-23 0l11-18 4 2 8-17 10 19 3-1L24 0M0-33l-2 13 5 7-2 9M-12-18l1 8" fill="none" />
    </>
  ),
  cottage: (
    <>
      <path d="M-7 0v-8H7v8zM-1 0v-4h3v4" fill={PAPER} />
      <path d="M-9-8l4-7H5l4 7z" fill="#b5533c" />
    </>
  ),
  field: (
    <path d="M-16 0l7-11h24L9 0zm6 0 7-11M-4 0l7-11M2 0l7-11" fill="#dfc36c" strokeWidth="0.7" />
  ),
  dome: (
    <>
      <path d="M-8 0v-8H8v8zM-2 0v-3a2 2 0 0 1 4 0v3" fill={PAPER} />
      <path d="M-6-8q-1-6 6-10 7 4 6 10z" fill="#4f9a9a" />
    </>
  ),
  lodge: (
    <>
      <path d="M-8 0v-7l8-9 8 9v7zM-2 0v-5h4v5" fill="#9a6238" />
      <path d="M-10-6L0-19 10-6H6L0-13-6-6z" fill="#fbfdfd" />
    </>
  ),
  tuft: <path d="M-3 0l-2-4M0 0v-6M3 0l2-4" fill="none" strokeWidth="0.8" />,
  wave: <path d="M-13 0q3 0 5-4 3 6 8 0 3 6 8 0 2 4 5 4" fill="none" opacity="0.45" />,
  floe: <path d="M-11 0l3-6 5 1 3-8 5 7 3-1 3 7z" fill="#f4f8f8" />,
  ship: (
    <>
      <path d="M-22-13l7 3h28l9-5-8 15h-29z" fill="#9a6238" />
      <path d="M0-10v-36l10 3-10 3" fill="#a3261c" />
      <path d="M-12-37h22q6 11 0 22h-22q5-11 0-22z" fill={PAPER} />
      <path d="M-26 1q4 3 9 0 4 3 9 0 4 3 8 0 5 3 9 0 5 3 9 0" fill="none" />
    </>
  ),
  serpent: (
    <path
      d="M-30 0q6-20 16 0h-5q-3-8-6 0zM-8 0q8-26 19 0H5q-4-13-8 0zm25 0q-5-27 8-27l11 5-9 2q-6 0-4 20z"
      fill="#6f9a86"
    />
  ),
  compass: (
    <>
      <circle r="21" fill={PAPER} fillOpacity="0.6" />
      <circle r="17" fill="none" strokeWidth="0.5" />
      <path d="M0-5l15-10L5 0l10 15L0 5l-15 10L-5 0l-10-15z" fill="#c9a35f" />
      <path d="M0-33L5-5 30 0 5 5 0 30-5 5-30 0l25-5z" fill={PAPER} />
      <path d="M0-33L5-5 0 0l30 0L5 5 0 0v30L-5 5 0 0h-30l25-5 5 5z" fill="#8a1c14" />
    </>
  ),
  castle: (
    <>
      <path d="M-34 2q34-12 68 0" fill="#b9b57a" />
      <path d="M-9-14v-22H9v22M-20 0v-17h5v-3h5v3h5v-3H5v3h5v-3h5v3h5V0z" fill="#e6dcc4" />
      <path d="M-28 0v-26h11V0zm45 0v-26h11V0z" fill="#d3c7ab" />
      <path d="M-31-26l8.5-13 8.5 13zm45 0 8.5-13 8.5 13zM-12-36L0-52l12 16z" fill="#a3261c" />
      <path
        d="M-5 0v-7a5 5 0 0 1 10 0v7zM-1-26v-5h2v5zm-22 9v-4h1v4zm45 0v-4h1v4z"
        fill="#3a2412"
      />
      <path d="M0-52v-10l11 3-11 3" fill="#e0a83c" />
    </>
  ),
} satisfies Record<string, ReactElement>;

export type Thing = keyof typeof SCENERY;
