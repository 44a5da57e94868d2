@import java.util.List

@param List<String> drawings

<%-- A page is given the drawings that it mentions, so this mentions those that its later screens will need. --%>
<template>@for(String name : drawings)<use href="#${name}"></use>@endfor</template>
