import { detourExporter } from './detour.ts';
import type { Exporter } from './exporter.ts';
import { packExporter } from './navpack.ts';

export const EXPORTERS: readonly Exporter[] = [packExporter, detourExporter];
