// `.ci/bindings` compiles and runs this beside the installed tarball.
import { type PokemonSet, TeamValidator, Teams } from 'dexsmith';

const team: PokemonSet[] = Teams.generate('gen9ou', { seed: [1, 2, 3, 4] });
const problems: string[] | null = new TeamValidator('gen9ou').validateTeam(Teams.unpack(Teams.pack(team)));
if (team.length !== 6 || problems) throw new Error(`the installed package gave ${problems}`);
