"""What a Raspberry Pi adds around the session loop: the service manager, a button and a light."""
