/* The names that C, C++ and their standard headers have taken. */
#include "emit/c/reserved.h"

#include "base/text.h"

#include <string.h>

/* In these lists "a{b,c}d" stands for abd and acd. */
static const Reservation reservations[] = {
    {"C and C++", RESERVED_EVERYWHERE,
     "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char{8,16,32}_t "
     "class co_{await,return,yield} compl concept const const{eval,expr,init} continue decltype "
     "{const,dynamic,reinterpret,static}_cast default delete do double else enum explicit export "
     "extern false float for friend goto if inline int long mutable namespace new noexcept not "
     "not_eq nullptr operator or or_eq private protected public register requires restrict return "
     "short signed sizeof static static_assert struct switch template this thread_local throw true "
     "try typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile "
     "wchar_t while xor xor_eq linux unix i386 mips sparc sun"},
    {"C and C++", RESERVED_AT_FILE_LEVEL, "main std"},
    {"<stddef.h>", RESERVED_EVERYWHERE, "NULL offsetof {size,ptrdiff,max_align,nullptr}_t"},
    {"<stdint.h>", RESERVED_EVERYWHERE,
     "{u,}int{,_least,_fast}{8,16,32,64}_t {u,}int{ptr,max}_t {U,}INT{8,16,32,64,MAX}_C "
     "{U,}INT{,_LEAST,_FAST}{8,16,32,64}_{MIN,MAX,WIDTH} "
     "{SIZE,PTRDIFF,INTPTR,UINTPTR,INTMAX,UINTMAX,WCHAR,WINT,SIG_ATOMIC}_{MIN,MAX,WIDTH}"},
    {"<limits.h>", RESERVED_EVERYWHERE,
     "CHAR_BIT MB_LEN_MAX {U,}{CHAR,SHRT,INT,LONG,LLONG}_{MIN,MAX} "
     "{SCHAR,PATH,NAME,SSIZE,LINE}_{MIN,MAX}"},
    {"<float.h>", RESERVED_EVERYWHERE,
     "FLT_{RADIX,ROUNDS,EVAL_METHOD} DECIMAL_DIG "
     "{FLT,DBL,LDBL}_{MIN,MAX,EPSILON,DIG,MANT_DIG,MIN_EXP,MAX_EXP}"},
    {"<stdarg.h>", RESERVED_EVERYWHERE, "va_{list,start,end,arg,copy}"},
    {"<assert.h>", RESERVED_EVERYWHERE, "assert NDEBUG"},
    {"<errno.h>", RESERVED_EVERYWHERE, "errno E{DOM,RANGE,ILSEQ,INVAL,NOMEM,NOENT,IO,EXIST,AGAIN}"},
    {"<complex.h>", RESERVED_EVERYWHERE, "complex imaginary I"},
    {"<complex.h>", RESERVED_AT_FILE_LEVEL,
     "c{abs,arg,imag,real,proj,exp,log,pow,sqrt,sin,cos,tan,onj}{,f,l}"},
    {"<math.h>", RESERVED_EVERYWHERE,
     "NAN INFINITY HUGE_VAL{,F,L} MAXFLOAT {float,double}_t math_errhandling signgam "
     "M_{E,PI,PI_2,PI_4,LN2,LN10,SQRT2} FP_{NAN,INFINITE,ZERO,NORMAL,SUBNORMAL}"},
    {"<math.h>", RESERVED_IN_FUNCTIONS,
     "{a,}{sin,cos,tan}{,h}{,f,l} {atan2,exp,expm1,log,log10,log1p,pow,sqrt,cbrt,hypot}{,f,l} "
     "{ceil,floor,rint,fabs,fmod,copysign,remainder}{,f,l}"},
    {"<math.h>", RESERVED_AT_FILE_LEVEL,
     "{exp2,exp10,log2,logb,ilogb,frexp,ldexp,modf,scalb,scalbn,erf,erfc,gamma,lgamma}{,f,l} "
     "{tgamma,round,lround,llround,lrint,llrint,trunc,nan,fdim,fmax,fmin,fma,remquo}{,f,l} "
     "{nextafter,nexttoward,nearbyint,finite,drem,significand,sincos,j0,j1,jn,y0,y1,yn}{,f,l} "
     "is{nan,inf,finite,normal,greater,less,unordered} signbit fpclassify"},
    {"<string.h>", RESERVED_IN_FUNCTIONS, "mem{cpy,move,set,cmp} strlen"},
    {"<string.h>", RESERVED_AT_FILE_LEVEL,
     "mem{chr,ccpy,pcpy} str{,n}{cpy,cat,cmp,dup,casecmp} stp{,n}cpy strnlen index rindex ffs "
     "str{chr,rchr,str,spn,cspn,pbrk,tok,tok_r,coll,xfrm,error,error_r,sep,signal} "
     "b{cmp,copy,zero} explicit_bzero basename locale_t"},
    {"<stdio.h>", RESERVED_EVERYWHERE,
     "std{in,out,err} EOF FILE BUFSIZ SEEK_{SET,CUR,END} {FILENAME,FOPEN,TMP}_MAX "
     "{fpos,off,ssize}_t L_tmpnam"},
    {"<stdio.h>", RESERVED_AT_FILE_LEVEL,
     "{v,}{,f,s,sn,d}printf {v,}{,f,s}scanf {f,}{get,put}{c,s} {get,put}{char,w} ungetc remove "
     "rename rewind perror clearerr getline tmp{file,nam} set{,v}buf p{open,close} "
     "f{open,reopen,dopen,close,read,write,flush,seek,tell,eof,error,getpos,setpos,ileno}"},
    {"<stdlib.h>", RESERVED_EVERYWHERE, "EXIT_{SUCCESS,FAILURE} RAND_MAX MB_CUR_MAX"},
    {"<stdlib.h>", RESERVED_AT_FILE_LEVEL,
     "{m,c,re,v}alloc alloca free aligned_alloc posix_memalign abort exit atexit {at_,}quick_exit "
     "{,l,ll}{abs,div,div_t} ato{f,i,l,ll} strto{d,f,ld,l,ll,ul,ull} {,s}rand{,om} rand_r system "
     "{get,set,put,unset}env qsort bsearch select realpath"},
    {"<ctype.h>", RESERVED_AT_FILE_LEVEL,
     "is{,w}{alnum,alpha,ascii,blank,cntrl,digit,graph,lower,print,punct,space,upper,xdigit} "
     "to{,w}{lower,upper,ascii}"},
    {"<time.h>", RESERVED_AT_FILE_LEVEL,
     "time clock {time,clock,timer}_t {diff,mk,asc,c,gm,local,strf}time timespec_get "
     "clock_{gettime,settime,getres} timer_{create,delete,settime,gettime} CLOCKS_PER_SEC "
     "TIME_UTC"},
    {"<signal.h>", RESERVED_AT_FILE_LEVEL, "signal raise sig_atomic_t SIG_{DFL,ERR,IGN}"},
    {"<setjmp.h>", RESERVED_AT_FILE_LEVEL, "jmp_buf setjmp longjmp"},
    {"<locale.h>", RESERVED_AT_FILE_LEVEL, "LC_{ALL,COLLATE,CTYPE,MONETARY,NUMERIC,TIME}"},
    {"<wchar.h>", RESERVED_AT_FILE_LEVEL, "{wint,mbstate,wctype,wctrans}_t"},
    {"<stdatomic.h>", RESERVED_AT_FILE_LEVEL,
     "atomic_{init,load,store,exchange,flag,bool,char,int,long} memory_order kill_dependency"},
    {"<threads.h>", RESERVED_AT_FILE_LEVEL,
     "{thrd,mtx,cnd,tss}_t thrd_{create,join,exit,sleep,yield} mtx_{init,lock,unlock} "
     "cnd_{init,wait,signal} call_once once_flag"},
    {"<unistd.h>", RESERVED_AT_FILE_LEVEL, "fork exec{l,le,lp,v,ve,vp} gettext {pid,uid,mode}_t"},
};

static void expand(Arena *arena, const char *pattern, Strings *names)
{
    const char *open = strchr(pattern, '{');
    if (open == NULL) {
        PUSH(arena, *names, pattern);
        return;
    }
    const char *close = strchr(open, '}');
    for (const char *choice = open + 1; choice <= close;) {
        size_t length = strcspn(choice, ",}");
        expand(arena,
               arena_printf(arena, "%.*s%.*s%s", (int)(open - pattern), pattern, (int)length,
                            choice, close + 1),
               names);
        choice += length + 1;
    }
}

static Strings names_of(Arena *arena, const Reservation *reservation)
{
    Strings names = {0};
    for (const char *word = reservation->words; *word != '\0';) {
        size_t length = strcspn(word, " ");
        expand(arena, arena_strndup(arena, word, length), &names);
        word += length + strspn(word + length, " ");
    }
    return names;
}

Map reserved_names(Arena *arena)
{
    Map map = {0};
    for (size_t i = 0; i < COUNT_OF(reservations); i++) {
        Strings names = names_of(arena, &reservations[i]);
        for (size_t j = 0; j < names.count; j++)
            map_put(arena, &map, names.at[j], &reservations[i]);
    }
    return map;
}

bool is_standard_header(const char *stem)
{
    static const char *const stems[] = {
        "assert",   "complex",     "ctype",     "errno",   "features", "fenv",    "float",
        "inttypes", "iso646",      "limits",    "locale",  "math",     "setjmp",  "signal",
        "stdalign", "stdarg",      "stdatomic", "stdbool", "stddef",   "stdint",  "stdio",
        "stdlib",   "stdnoreturn", "string",    "strings", "tgmath",   "threads", "time",
        "uchar",    "wchar",       "wctype",
    };
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        if (strcmp(stem, stems[i]) == 0)
            return true;
    }
    return false;
}

bool may_prefix_clash(Arena *arena, const char *prefix)
{
    const char *start = arena_printf(arena, "%s_", prefix);
    for (size_t i = 0; i < COUNT_OF(reservations); i++) {
        Strings names = names_of(arena, &reservations[i]);
        for (size_t j = 0; j < names.count; j++) {
            if (string_starts_with(names.at[j], start))
                return true;
        }
    }
    return is_standard_header(prefix) || string_starts_with(start, "drl_") ||
           string_starts_with(start, "DRL_");
}
