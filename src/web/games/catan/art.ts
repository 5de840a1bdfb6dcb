import { picture } from "../../parts";

export function art(name: string): string {
  return picture(`art/island/${name}`);
}
