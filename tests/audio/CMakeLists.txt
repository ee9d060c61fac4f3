kke_add_tests(audio kke::audio)
