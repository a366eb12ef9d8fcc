import { useApi } from "../query.ts";
import { Banner } from "./Banner.tsx";
import { Loaded } from "./Loaded.tsx";

interface Props {
  value: string | null;
  onChange(house: string): void;
  error?: string;
}

export function HousePicker({ value, onChange, error }: Props) {
  return (
    <fieldset className="min-w-0">
      <legend className="caption mb-1.5">House</legend>
      <Loaded from={useApi("/api/houses", { options: { fixed: true } })}>
        {({ houses }) => {
          const motto = houses.find(({ id }) => id === value)?.motto;
          return (
            <div className="grid grid-cols-4 gap-1.5">
              {houses.map(({ id, name }) => (
                <label key={id} className="choice justify-items-center gap-0.5 py-1.5 text-xs">
                  <input
                    type="radio"
                    name="house"
                    checked={id === value}
                    onChange={() => onChange(id)}
                  />
                  <Banner house={id} className="h-11" />
                  {name}
                </label>
              ))}
              <p
                role={error ? "alert" : undefined}
                className={`col-span-4 text-center text-sm ${error ? "text-alarm" : "text-dim"}`}
              >
                {error ?? (motto ? `“${motto}”` : "A House is for show. It changes no score.")}
              </p>
            </div>
          );
        }}
      </Loaded>
    </fieldset>
  );
}
