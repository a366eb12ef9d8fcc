/** Three layers behind each stage, from far to near. Each repeats every `WIDTH` pixels. */

import type { Pen } from "../../../kit/canvas.ts";
import type { LookName } from "./looks.ts";
import { box, noise, oval } from "./pixels.ts";

export const WIDTH = 512;
export const HEIGHT = 240;

export type Layer = (pen: Pen) => void;

/** Spreads things along the layer, and draws those at its ends twice so that it wraps. */
function each(count: number, salt: number, draw: (x: number, luck: number) => void): void {
  for (let index = 0; index < count; index++) {
    const x = Math.round(((index + noise(index, salt) * 0.7) * WIDTH) / count);
    for (const lap of [-WIDTH, 0, WIDTH]) draw(x + lap, noise(salt, index));
  }
}

function hills(
  pen: Pen,
  color: string,
  rim: string,
  level: number,
  swell: number,
  waves: number,
): void {
  for (let x = 0; x < WIDTH; x++) {
    const turn = (x * 2 * Math.PI) / WIDTH;
    const y =
      level + swell * (Math.sin(turn * waves + level) + 0.4 * Math.sin(turn * (2 * waves + 1)));
    box(pen, color, x, y, 1, HEIGHT);
    box(pen, rim, x, y, 1, 3);
  }
}

/** Its tip is at y. A negative height hangs it from above. */
function spike(
  pen: Pen,
  color: string,
  shade: string,
  x: number,
  y: number,
  height: number,
  slope: number,
): void {
  for (let step = 0; step < Math.abs(height); step++) {
    const [half, row] = [Math.round(1 + step * slope), y + step * Math.sign(height)];
    const ridge = Math.round(Math.sin(step / 5) * Math.min(3, half / 3));
    box(pen, color, x - half, row, half * 2);
    box(pen, shade, x + ridge, row, half - ridge);
  }
}

function cloud(pen: Pen, light: string, shade: string, x: number, y: number, size: number): void {
  for (const [color, drop] of [
    [shade, 3],
    [light, 0],
  ] as const) {
    for (const [across, up, radius] of [
      [-1.3, 0, 0.55],
      [-0.5, 0.4, 0.85],
      [0.5, 0.25, 0.7],
      [1.3, 0, 0.5],
    ] as const) {
      oval(
        pen,
        color,
        x + across * size,
        y - up * size + drop,
        radius * size * 1.15,
        radius * size,
      );
    }
  }
}

function tree(
  pen: Pen,
  bark: string,
  light: string,
  shade: string,
  x: number,
  y: number,
  size: number,
): void {
  box(pen, bark, x - size / 5, y, size / 2.5, HEIGHT);
  cloud(pen, light, shade, x, y, size);
  cloud(pen, light, shade, x, y - size * 0.7, size * 0.6);
}

function pine(pen: Pen, color: string, shade: string, x: number, y: number): void {
  for (let tier = 5; tier >= 0; tier--) {
    spike(pen, color, shade, x, y + tier * 9, 14 + tier * 5, 0.5);
    spike(pen, "#9db8e6", "#7794cc", x, y + tier * 9, 5, 0.5);
  }
}

function cog(pen: Pen, color: string, hub: string, x: number, y: number, radius: number): void {
  for (let tooth = 0; tooth < 10; tooth++) {
    const angle = (tooth * Math.PI) / 5;
    oval(pen, color, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, radius / 5);
  }
  oval(pen, color, x, y, radius);
  oval(pen, hub, x, y, radius * 0.6);
  oval(pen, color, x, y, radius * 0.3);
}

function specks(pen: Pen, color: string, count: number, lowest: number): void {
  each(count, 9, (x, luck) => box(pen, color, x, luck * lowest));
}

/** A tree whose strands hang to the water. */
function willow(pen: Pen, color: string, shade: string, x: number, y: number, size: number): void {
  tree(pen, shade, color, shade, x, y, size);
  for (let across = -size * 1.8; across < size * 1.8; across += 3)
    box(pen, across % 2 ? color : shade, x + across, y, 1, size * (1 + 1.6 * noise(across, y)));
}

function bulrush(pen: Pen, color: string, head: string, x: number, y: number): void {
  box(pen, color, x, y, 1, HEIGHT);
  box(pen, head, x - 1, y + 3, 3, 9);
  for (let up = 0; up < 22; up++) box(pen, color, x + (up * up) / 70, y + 40 - up, 2 - up / 16);
}

function pyramid(pen: Pen, light: string, shade: string, x: number, y: number): void {
  for (let tier = 0; tier < 18; tier++) {
    const half = 4 + tier * 7;
    box(pen, light, x - half, y + tier * 7, half * 2, 7);
    box(pen, shade, x + half / 3, y + tier * 7, (half * 2) / 3, 7);
    box(pen, shade, x - half, y + tier * 7 + 6, half * 2);
  }
}

function pillar(
  pen: Pen,
  light: string,
  shade: string,
  x: number,
  y: number,
  whole: boolean,
): void {
  box(pen, light, x - 6, y, 12, HEIGHT);
  for (const flute of [-3, 1, 4]) box(pen, shade, x + flute, y, flute > 3 ? 2 : 1, HEIGHT);
  box(pen, light, x - (whole ? 9 : 6), y - 5, whole ? 18 : 5, 5);
  if (whole) box(pen, shade, x - 9, y - 1, 18, 2);
}

function cactus(pen: Pen, color: string, x: number, y: number): void {
  for (const [across, down, height] of [
    [0, 0, 60],
    [-8, 8, 12],
    [8, 4, 12],
  ] as const) {
    oval(pen, color, x + across, y + down, 3);
    box(pen, color, x + across - 3, y + down, 6, height);
    box(pen, color, x + Math.min(0, across), y + down + height - 3, Math.abs(across), 5);
  }
}

function tower(pen: Pen, color: string, shade: string, x: number, y: number, half: number): void {
  box(pen, color, x - half, y, half * 2, HEIGHT);
  box(pen, shade, x + half / 3, y, (half * 2) / 3, HEIGHT);
  box(pen, shade, x - half - 2, y, half * 2 + 4, 4);
  spike(pen, color, shade, x, y - half * 3, half * 3, 0.38);
  for (const down of [12, 36]) box(pen, "#d9b04e", x - 3, y + down, 3, 6);
}

function lightning(pen: Pen, x: number, from: number, to: number): void {
  for (let y = from; y < to; y++) {
    const zigzag = x - ((y - from) % 22) * 0.6 + Math.floor((y - from) / 22) * -4;
    box(pen, "#c9b8ff22", zigzag - 3, y, 8);
    box(pen, "#d8d0ff", zigzag, y, (y - from) % 22 === 21 ? 10 : 2);
  }
}

/** Behind every bonus room: a vault of old plumbing. */
export const VAULT: Layer = (pen) => {
  box(pen, "#171334", 0, 0, WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y += 16) {
    for (let x = -(y % 32); x < WIDTH; x += 32)
      box(pen, noise(x & (WIDTH - 1), y) > 0.7 ? "#262052" : "#201b46", x + 1, y + 1, 30, 14);
  }
  box(pen, "#332b66", 0, 44, WIDTH, 6);
  each(4, 6, (x) => {
    box(pen, "#332b66", x, 44, 8, HEIGHT);
    box(pen, "#463c84", x + 1, 44, 2, HEIGHT);
    for (const y of [42, 150]) box(pen, "#463c84", x - 2, y, 12, 10);
    for (const glow of [34, 24, 14]) oval(pen, "#ffc8600f", x + 52, 84, glow);
    box(pen, "#463c84", x + 52, 50, 1, 30);
    oval(pen, "#d9a850", x + 52, 84, 3, 4);
  });
};

export const BACKDROPS: Record<LookName, Layer[]> = {
  meadow: [
    (pen) => {
      each(5, 1, (x, luck) => cloud(pen, "#fff", "#cfe6ff", x, 40 + luck * 55, 10 + luck * 8));
      each(5, 2, (x, luck) => spike(pen, "#9ccdf2", "#86bbea", x, 100 + luck * 35, 140, 0.95));
    },
    (pen) => hills(pen, "#8fd9a8", "#b5ecbd", 170, 13, 3),
    (pen) => {
      each(5, 3, (x, luck) => tree(pen, "#6d9470", "#6cc67f", "#52ad72", x, 160 + luck * 20, 14));
      hills(pen, "#5fbb76", "#83d588", 202, 7, 4);
    },
  ],
  cavern: [
    (pen) => {
      each(13, 1, (x, luck) => spike(pen, "#1f1f52", "#1a1945", x, 70 + luck * 70, -150, 0.2));
      each(10, 2, (x, luck) => spike(pen, "#2a2d6e", "#23255e", x, 110 + luck * 70, 140, 0.25));
    },
    (pen) => {
      each(6, 3, (x, luck) => {
        const [y, size] = [120 + luck * 50, 16 + luck * 12];
        oval(pen, "#3bb8b81c", x, y, size * 1.7, size * 1.2);
        box(pen, "#3a3f80", x - 3, y, 6, HEIGHT);
        oval(pen, "#23507e", x, y + 3, size, size / 3);
        oval(pen, "#2a7796", x, y - 2, size, size / 2.2);
        for (const spot of [-0.55, 0, 0.5])
          oval(pen, "#52bdc4", x + spot * size, y - 6 + Math.abs(spot) * 6, 3, 2);
      });
      specks(pen, "#6ffff0", 26, 200);
    },
    (pen) => {
      each(9, 5, (x, luck) => spike(pen, "#6a48a8", "#4d3587", x, 178 + luck * 20, 40, 0.22));
      hills(pen, "#1d1a45", "#2e2a66", 208, 5, 5);
    },
  ],
  treetops: [
    (pen) => {
      oval(pen, "#ffe9a044", 250, 140, 46);
      oval(pen, "#ffeeb0", 250, 140, 34);
      each(7, 1, (x, luck) => oval(pen, "#f58f88", x, 45 + luck * 85, 40, 3));
      hills(pen, "#d97a72", "#eb9478", 182, 9, 3);
    },
    (pen) =>
      each(9, 2, (x, luck) => tree(pen, "#a3526b", "#b85e6e", "#a3526b", x, 150 + luck * 50, 18)),
    (pen) => {
      each(4, 3, (x, luck) => tree(pen, "#66385a", "#7a4260", "#66385a", x, 20 + luck * 25, 34));
      each(12, 4, (x, luck) => cloud(pen, "#5c3556", "#492a4b", x, 232 + luck * 10, 20));
    },
  ],
  frost: [
    (pen) => {
      for (let x = 0; x < WIDTH; x++) {
        const y = 50 + 16 * Math.sin((x * 6 * Math.PI) / WIDTH);
        for (const reach of [8, 18, 32]) box(pen, "#5cffc018", x, y - reach, 1, reach + (x % 3));
      }
      specks(pen, "#fff", 90, 140);
      oval(pen, "#fff8d9", 300, 78, 13);
      oval(pen, "#e3dcba", 304, 81, 3);
    },
    (pen) =>
      each(5, 2, (x, luck) => {
        spike(pen, "#4a68ad", "#385192", x, 85 + luck * 45, 160, 0.8);
        spike(pen, "#b9cdf2", "#8ba5dc", x, 85 + luck * 45, 24, 0.8);
      }),
    (pen) => {
      each(11, 3, (x, luck) => pine(pen, "#24477a", "#1b3563", x, 140 + luck * 35));
      hills(pen, "#3d5c9c", "#6f8fcc", 214, 4, 4);
    },
  ],
  clouds: [
    (pen) => {
      for (const [band, color] of ["#ff9db8", "#ffe9a0", "#b2f0c0", "#9dd4ff"].entries()) {
        for (let x = -129; x < 130; x++) {
          const y = 210 - Math.sqrt(Math.max(0, (130 - band * 6) ** 2 - x * x));
          if (y < 210) box(pen, `${color}99`, 230 + x, y, 1, 6);
        }
      }
      each(9, 1, (x, luck) => cloud(pen, "#f2dcf7", "#e2c8f2", x, 195 + luck * 25, 26));
    },
    (pen) =>
      each(4, 2, (x, luck) => {
        const y = Math.round(70 + luck * 80);
        spike(pen, "#b0a8ea", "#9d95e0", x, y + 24, -24, 0.9);
        box(pen, "#d9d2fa", x - 4, y - 22, 8, 22);
        spike(pen, "#e0a8e0", "#cc92d6", x, y - 34, 12, 0.5);
        oval(pen, "#d0b0ec", x, y, 24, 4);
      }),
    (pen) => each(10, 3, (x, luck) => cloud(pen, "#fdeefa", "#f0d4f2", x, 236 + luck * 10, 20)),
  ],
  marsh: [
    (pen) => {
      specks(pen, "#d8fff0", 60, 130);
      for (const halo of [44, 35]) oval(pen, "#e8ffd818", 190, 84, halo);
      oval(pen, "#e8f7d0", 190, 84, 26);
      for (const [x, y, size] of [
        [180, 76, 5],
        [199, 92, 6],
        [197, 72, 3],
      ] as const)
        oval(pen, "#c8dfb8", x, y, size);
      each(4, 1, (x, luck) => oval(pen, "#3f8f8a88", x, 70 + luck * 50, 46, 3));
      hills(pen, "#226a6e", "#2f8480", 172, 7, 3);
    },
    (pen) => {
      each(4, 2, (x, luck) => willow(pen, "#1c5a60", "#164a56", x, 120 + luck * 30, 18));
      box(pen, "#1f6470", 0, 192, WIDTH, HEIGHT);
      each(26, 3, (x, luck) => box(pen, "#5cb8a8", x, 194 + luck * 30, 6 + luck * 10));
    },
    (pen) => {
      each(26, 4, (x, luck) => bulrush(pen, "#103c48", "#2c3038", x, 165 + luck * 35));
      each(12, 5, (x, luck) => {
        oval(pen, "#e8ff7a2a", x, 110 + luck * 85, 3);
        box(pen, "#f0ff9a", x, 110 + luck * 85);
      });
    },
  ],
  dunes: [
    (pen) => {
      oval(pen, "#fffbe044", 330, 66, 30);
      oval(pen, "#fffbe0", 330, 66, 20);
      each(4, 7, (x, luck) => oval(pen, "#ffffff77", x, 45 + luck * 55, 34, 2));
      each(3, 1, (x, luck) => pyramid(pen, "#f2d4a8", "#ddb898", x, 104 + luck * 34));
    },
    (pen) => {
      each(7, 2, (x, luck) => pillar(pen, "#e8b888", "#cf9c78", x, 128 + luck * 45, luck < 0.5));
      hills(pen, "#f0c484", "#ffe2a8", 184, 10, 2);
    },
    (pen) => {
      each(4, 3, (x, luck) => cactus(pen, "#8fae78", x, 164 + luck * 14));
      hills(pen, "#dfa468", "#f2c080", 205, 6, 3);
    },
  ],
  storm: [
    (pen) => {
      for (const x of [140, 400]) lightning(pen, x, 50, x > 200 ? 138 : 182);
      each(8, 1, (x, luck) => cloud(pen, "#2e2a58", "#49447e", x, 26 + luck * 26, 24));
      each(6, 2, (x, luck) => spike(pen, "#423e78", "#38346a", x, 135 + luck * 40, 110, 0.7));
    },
    (pen) => {
      each(6, 3, (x, luck) => tower(pen, "#322e60", "#282450", x, 112 + luck * 55, 11));
      box(pen, "#282450", 0, 190, WIDTH, HEIGHT);
      for (let x = 0; x < WIDTH; x += 16) box(pen, "#282450", x, 184, 9, 6);
    },
    (pen) => {
      each(10, 4, (x, luck) => cloud(pen, "#221e44", "#1a1738", x, 236 + luck * 10, 20));
      each(70, 5, (x, luck) => {
        for (let drop = 0; drop < 3; drop++)
          box(pen, "#a8b4f044", x - drop, luck * 220 + drop * 3, 1, 3);
      });
    },
  ],
  foundry: [
    (pen) =>
      each(12, 1, (x, luck) => {
        const y = Math.round(100 + luck * 60);
        cloud(pen, "#4a1e28", "#401a24", x + 14, y - 56, 9);
        box(pen, "#3a1622", x + 4, y - 45, 7, 45);
        box(pen, "#3a1622", x - 18, y, 38, HEIGHT);
        for (let pane = 0; pane < 8; pane++) {
          if (noise(luck, pane) > 0.4)
            box(pen, "#b8502a", x - 13 + (pane % 4) * 8, y + 8 + (pane >> 2) * 12, 4, 6);
        }
      }),
    (pen) =>
      each(5, 2, (x, luck) => cog(pen, "#2e1626", "#451c28", x, 60 + luck * 130, 18 + luck * 16)),
    (pen) => {
      for (const y of [64, 178]) box(pen, "#231224", 0, y, WIDTH, 7);
      each(4, 3, (x) => {
        box(pen, "#231224", x, 0, 12, HEIGHT);
        box(pen, "#42203a", x + 2, 0, 2, HEIGHT);
        for (const y of [61, 175]) box(pen, "#42203a", x - 2, y, 16, 13);
      });
    },
  ],
};
