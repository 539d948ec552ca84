OPTIONAL MATCH (old:WngraphModel)
DELETE old
WITH count(*) AS removed
CREATE (:WngraphModel {id: $name, text: $text})
