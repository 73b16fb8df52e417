"""What a Raspberry Pi adds around the dialogue loop: the service manager, a button and a light."""
