-- An entry may be a phrase of 60 characters.
ALTER TABLE cybertyper_words MODIFY text VARCHAR(60) NOT NULL;
