@param int most
@param int chosen

@for(int number = 1; number <= most; number++)<option selected="${number == chosen}">${number}</option>@endfor
@if(chosen > most)<option selected>${chosen}</option>@endif
