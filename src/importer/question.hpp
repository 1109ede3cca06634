#pragma once

#include "hangman/importer/importer.hpp"
#include "importer/trial.hpp"

// Decides whether the best reading is clearly right, and if not, what to offer.
namespace hangman::importer {

/// Whether another reading, with other words, scores within the margin of the best.
bool has_close_rival(const std::vector<Trial>& trials);

/// Returns a sentence if the best reading looks wrong even with no rival, or else an empty string.
std::string sign_of_misreading(const Document& document, const Trial& best, const Reading& reading);

/// Returns the readings that are worth a look, the likeliest first. They have no entries yet.
std::vector<Offer> propose_offers(const std::vector<Trial>& trials);

/// Names a trial's format, and its separator if it has one, in the person's language.
std::string label_of(const Trial& trial);

/// Returns the offer for the best layout of one of the `trials`.
Offer best_offer_of(const std::vector<Trial>& trials, const Trial& trial);

} // namespace hangman::importer
