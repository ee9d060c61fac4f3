kke_add_tests(camera kke::camera kke::physics)
