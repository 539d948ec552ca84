MATCH (run:Run)
WHERE $source IN run.sources AND run.state <> 'stale'
SET run.state = 'stale'
RETURN collect(run.id)
