"""A team of bots that plays well. It sees what players see, and knows cards by their effects."""
