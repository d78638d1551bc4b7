// A C++ program uses a generated header, and defines its extern function.
#include "house.h"

#include <iostream>
#include <memory>
#include <string>

const char *house_label(drl_engine *, const house_Key *key)
{
    return key->name;
}

int main()
{
    std::unique_ptr<drl_engine, decltype(&drl_free)> owner(drl_new(&house_rules), drl_free);
    drl_engine *engine = owner.get();
    house_set_found(engine, drl_list_new(engine));
    house_set_owner(engine, "Ann");
    house_Room_insert(engine, "hall", drl_integer{true, 1}, true, nullptr);
    house_Key_insert(engine, "big", house_Metal_BRASS, nullptr);
    drl_fire(engine, DRL_NO_LIMIT, nullptr);

    const house_rooms_rows *rooms = house_query_rooms(engine);
    const char *found = drl_string_cast(drl_list_at(house_get_found(engine), 0));
    if (drl_last_error(engine)->status != DRL_OK || rooms->count != 1 || found == nullptr) {
        std::cerr << "failed: " << drl_last_error(engine)->text << '\n';
        return 1;
    }
    std::string result = std::string(rooms->at[0].name) + ", " + found + ", " +
                         std::to_string(house_Odd_new(engine, 1, 2, 3, 4)->template_);
    std::cout << result << '\n';
    return result == "hall, Ann: big, 2" ? 0 : 1;
}
