kke_add_tests(herd kke_herd)
