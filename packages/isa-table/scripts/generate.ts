import { writeFileSync } from 'node:fs';
import { fieldTypesPath, generateFieldTypes } from '../dev/field-types.ts';

writeFileSync(fieldTypesPath, generateFieldTypes());
