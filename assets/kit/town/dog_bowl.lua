-- An empty red bowl.
return require "_bowl"("#d0302a")
