import { expose } from 'comlink';
import { openFile, readModule } from './open-file.ts';
import { Session } from './session.ts';

const workerApi = { Session, openFile, readModule };
export type LanguageWorker = typeof workerApi;
expose(workerApi);
