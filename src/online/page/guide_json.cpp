#include "online/page/guide_json.hpp"

#include <nlohmann/json.hpp>

namespace parlor::online {

Json guide_json(const std::vector<Chapter>& chapters, const Catalog& language) {
    Json list = Json::array();
    for (const Chapter& chapter : chapters) {
        Json passages = Json::array();
        for (const Passage& passage : chapter.passages)
            passages.push_back(
                {{"heading", passage.heading.in(language)}, {"text", passage.text.in(language)}});
        list.push_back({{"title", chapter.title.in(language)}, {"passages", std::move(passages)}});
    }
    return list;
}

}  // namespace parlor::online
