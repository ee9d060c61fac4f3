-- 5 m of clipped hedge, long in X.
return require("_garden").hedge(5, 1.5, 1.05)
