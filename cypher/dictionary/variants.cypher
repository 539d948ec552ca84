MATCH (variant:WordForm)
WHERE $first <= variant.id < $end
RETURN collect(properties(variant))
