"""Every command, control, form, autocomplete and verb, on a new server and on a huge one."""
