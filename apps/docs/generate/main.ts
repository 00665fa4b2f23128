// Fills the staging directory with the manual, the site's own pages and the generated references.
import { cpSync, globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { generateApiPages } from './api.ts';
import { manualDirectory, siteDirectory, stagingDirectory } from './directories.ts';
import { generateInstructionPages } from './instructions.ts';
import { stageManualPage } from './staging.ts';

rmSync(stagingDirectory, { recursive: true, force: true });
cpSync(join(siteDirectory, 'pages'), stagingDirectory, { recursive: true });
for (const fileName of globSync('**/*.md', { cwd: manualDirectory })) stageManualPage(fileName);
generateInstructionPages();
await generateApiPages();
