-- 2.5 m of clipped hedge, long in X and low enough to vault.
return require("_garden").hedge(2.5, 0.85, 0.66)
