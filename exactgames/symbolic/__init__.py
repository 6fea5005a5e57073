"""Games with parameters: answers case by case, with the conditions under which they hold."""
