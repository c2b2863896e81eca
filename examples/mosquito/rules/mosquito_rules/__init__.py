"""The rules of Tip It Out!"""
