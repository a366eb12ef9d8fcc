"""What a chat shows for a link: a title, a line and a picture."""
