RETURN EXISTS { (:Run {id: $run})-[:JUDGED]->() }
