MATCH (run:Run)
WHERE run.slot IS NOT NULL
RETURN properties(run)
ORDER BY run.asked DESC
