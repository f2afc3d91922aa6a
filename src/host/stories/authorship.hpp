#pragma once

#include "cursus/host/access.hpp"
#include "cursus/store/authors.hpp"
#include "cursus/store/stories.hpp"

// People who share a seat share its stories. Each sentence has its author, so that one of them can be erased.
namespace cursus::host {

store::Work story_work(const std::string& campaign, const store::Story& story);
store::Work petition_work(const std::string& campaign, const Seat& seat, std::string_view words);

/// The authors of `after`, which was made from `before`. A sentence that is kept or only touched up keeps its
/// author, and a new one is `writer`'s, if there is one.
store::Authors authors_after(const store::Authors& known, std::string_view before, std::string_view after,
                             std::optional<store::Author> writer);
store::Author author_at(const store::Reader& reader, const Caller& person);

/// Takes out of a seat's stories each sentence whose author has been forgotten.
void drop_orphaned_sentences(store::Writer& writer, const std::string& campaign, const Seat& seat);
/// For stories from which names have just been erased. `before` has them as they were.
void keep_authors(store::Writer& writer, const std::string& campaign,
                  const std::vector<store::Story>& before);

}  // namespace cursus::host
