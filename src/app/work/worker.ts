import { serve } from '../../stage/work/serve.ts';
import { JOBS } from './jobs.ts';

serve(JOBS);
