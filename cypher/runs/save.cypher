MERGE (run:Run {id: $run.id})
SET run += $run, run.name = $run.method
